import { Engine } from '../../../engine/browser.ts';
import { NETWORK_URLS } from '../../../engine/network-supply.ts';
import type { SearchControls, SearchRequest, SearchResult } from '../../../engine/types.ts';
import { parseVariant } from '../../../notation/variant-id.ts';
import { isBuiltIn, type VariantId } from '../../../rules/variant.ts';
import { toast } from '../../kit/ui/toast.tsx';
import { tableCache } from '../endings/table-cache.ts';
import { requireFairPlay } from '../fair-play/fair-play.ts';
import { text } from './texts/en.ts';

const MOST_THREADS = 4;
const WARNING_GAP_MS = 120_000;

const kept = new Set<VariantId>();

/** The service worker keeps what passes through it, which on a first visit is nothing at first. */
function keepNetwork(id: VariantId): void {
  const { serviceWorker } = navigator;
  const keep = (): void => void fetch(NETWORK_URLS[id]()).catch(() => kept.delete(id));
  kept.add(id);
  if (serviceWorker?.controller) keep();
  else serviceWorker?.addEventListener('controllerchange', keep, { once: true });
}

/** Keeps the network of each rule set that is played at any level, and says when one is missing. */
class PageEngine extends Engine {
  #warnedAt = -Infinity;

  override async search(request: SearchRequest, controls?: SearchControls): Promise<SearchResult> {
    await requireFairPlay(request);
    const result = await super.search(request, controls);
    const variant = parseVariant(request.variant);
    if (isBuiltIn(variant) && !kept.has(variant.id)) keepNetwork(variant.id);
    const isDue = performance.now() > this.#warnedAt + WARNING_GAP_MS;
    if (result.lacksNetwork && isDue && !controls?.signal?.aborted) {
      this.#warnedAt = performance.now();
      toast(text('weaker'));
    }
    return result;
  }
}

let engine: Engine | undefined;

/** The page's one engine. It leaves a core free, so that the page stays smooth. */
export function sharedEngine(): Engine {
  const spareCores = (navigator.hardwareConcurrency ?? 2) - 1;
  engine ??= new PageEngine({
    threads: Math.max(1, Math.min(MOST_THREADS, spareCores)),
    tables: tableCache,
  });
  return engine;
}

/** More engines to share a review with, which the caller closes. Each takes some 50 MB. */
export function reviewHelpers(): Engine[] {
  const cores = navigator.hardwareConcurrency ?? 1;
  const count = cores >= 2 * MOST_THREADS ? MOST_THREADS : Math.min(2, cores);
  return Array.from({ length: count - 1 }, () => new PageEngine({ tables: tableCache }));
}

export const searchShared: Engine['search'] = (request, controls) =>
  sharedEngine().search(request, controls);
