import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import type { Platform } from './threads/messages.ts';

function startWorker(): Worker {
  const options = {
    // The program's own flags, such as --input-type, may not suit a worker.
    execArgv: [],
    // A search allocates little, yet over many games V8 would grow this space to 48 MB.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  };
  if (!import.meta.url.endsWith('.ts'))
    return new Worker(new URL('./node-worker.js', import.meta.url), options);
  // Run from source, a worker has to load the TypeScript loader itself.
  const entry = JSON.stringify(new URL('./node-worker.ts', import.meta.url).href);
  const bootstrap = `import('tsx/esm/api').then((tsx) => { tsx.register(); return import(${entry}); })`;
  return new Worker(bootstrap, { ...options, eval: true });
}

export const nodePlatform: Platform = {
  sharesMemory: true,
  readFile,
  spawn({ onMessage, onError }) {
    const worker = startWorker().on('message', onMessage).on('error', onError);
    return {
      post: (message) => worker.postMessage(message),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  },
};
