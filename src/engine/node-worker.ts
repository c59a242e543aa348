import { parentPort } from 'node:worker_threads';
import { serveSearches } from './threads/serve-searches.ts';

parentPort?.on(
  'message',
  serveSearches((message) => parentPort?.postMessage(message)),
);
