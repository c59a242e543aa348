import { Engine } from '../../../engine/browser.ts';
import { tableCache } from '../endings/table-cache.ts';

const MOST_THREADS = 4;

let engine: Engine | undefined;

/** The page's one engine. It leaves a core free, so that the page stays smooth. */
export function sharedEngine(): Engine {
  const spareCores = (navigator.hardwareConcurrency ?? 2) - 1;
  engine ??= new Engine({
    threads: Math.max(1, Math.min(MOST_THREADS, spareCores)),
    tables: tableCache,
  });
  return engine;
}

export const searchShared: Engine['search'] = (request, controls) =>
  sharedEngine().search(request, controls);
