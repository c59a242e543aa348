import { ThreadedEngine } from './threaded-engine.ts';
import type { Platform } from './threads/messages.ts';
import type { EngineOptions } from './types.ts';

const browserPlatform: Platform = {
  // WebKitGTK isolates a page and still has no shared memory.
  sharesMemory: globalThis.crossOriginIsolated === true && typeof SharedArrayBuffer === 'function',
  readFile: async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer()),
  spawn({ onMessage, onError }) {
    // Bundlers find the worker by this exact form.
    const worker = new Worker(new URL('./browser-worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = ({ message }) =>
      onError(new Error(message ?? 'The engine could not be loaded'));
    return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
  },
};

export class Engine extends ThreadedEngine {
  constructor(options: EngineOptions = {}) {
    super(browserPlatform, options);
  }
}
