export { Engine } from '../engine/node.ts';
export * from './engine-common.ts';
