export { connect } from '../client/connect-node.ts';
export * from './client-common.ts';
