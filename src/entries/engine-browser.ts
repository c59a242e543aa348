export { Engine } from '../engine/browser.ts';
export * from './engine-common.ts';
