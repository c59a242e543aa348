import { readFile } from 'node:fs/promises';
import { serveSearches } from '../threads/serve-searches.ts';

/** Searches on the test's own thread, which starts at once. Every search needs a limit. */
export const inlinePlatform = {
  sharesMemory: true,
  readFile,
  spawn({ onMessage }) {
    const receive = serveSearches(onMessage);
    return { post: (message) => setImmediate(receive, message), terminate() {} };
  },
};
