import { isBuiltIn, type Variant, type VariantId } from '../rules/variant.ts';
import { readNetwork } from './network/file.ts';
import { toShared } from './to-shared.ts';
import type { SearchLimits } from './types.ts';

export type ReadFile = (url: URL) => Promise<Uint8Array>;

// Bundlers find the files by this exact form.
export const NETWORK_URLS: Readonly<Record<VariantId, () => URL>> = {
  raumschach: () => new URL('./networks/raumschach.bin', import.meta.url),
  'raumschach-classic': () => new URL('./networks/raumschach-classic.bin', import.meta.url),
  hdc: () => new URL('./networks/hdc.bin', import.meta.url),
};

export const WITHOUT_NETWORK =
  'The network could not be loaded, so the engine is weaker than usual';

const LEAST_PATIENCE_MS = 50;
const MOST_PATIENCE_MS = 3000;
const SHARE_OF_MOVE_TIME = 1 / 4;
const SHARE_OF_CLOCK = 1 / 200;

/** For how long after it was asked for a network holds up a search. */
function patienceMs({ moveTimeMs = Infinity, clock }: SearchLimits): number {
  const clockMs = clock ? Math.min(clock.remainingMs.white, clock.remainingMs.black) : Infinity;
  const spareMs = Math.min(moveTimeMs * SHARE_OF_MOVE_TIME, clockMs * SHARE_OF_CLOCK);
  return Math.max(LEAST_PATIENCE_MS, Math.min(MOST_PATIENCE_MS, spareMs));
}

export async function loadNetwork(id: VariantId, readFile: ReadFile): Promise<Int16Array> {
  return readNetwork(await readFile(NETWORK_URLS[id]()));
}

interface Loading {
  readonly weights: Promise<Int16Array | undefined>;
  readonly startedAt: number;
}

/** Loads each network when a search first needs it. Until it comes, the hand-written evaluation serves. */
export class NetworkSupply {
  private readonly loadings = new Map<string, Loading>();

  constructor(
    private readonly readFile: ReadFile,
    private readonly sharesMemory: boolean,
  ) {}

  /** Any of the `signals` ends the wait. */
  async networkFor(
    variant: Variant,
    limits: SearchLimits,
    signals: readonly AbortSignal[],
  ): Promise<Int16Array | undefined> {
    if (!isBuiltIn(variant) || signals.some(({ aborted }) => aborted)) return undefined;
    const { weights, startedAt } =
      this.loadings.get(variant.id) ?? this.load(variant.id as VariantId);
    const waitMs = startedAt + patienceMs(limits) - performance.now();
    let giveUp = (): void => {};
    const givenUp = new Promise<undefined>((resolve) => {
      giveUp = () => resolve(undefined);
    });
    const timer = setTimeout(giveUp, Math.max(0, waitMs));
    for (const signal of signals) signal.addEventListener('abort', giveUp);
    return Promise.race([weights, givenUp]).finally(() => {
      clearTimeout(timer);
      for (const signal of signals) signal.removeEventListener('abort', giveUp);
    });
  }

  private load(id: VariantId): Loading {
    const weights = loadNetwork(id, this.readFile).then(
      (loaded) => (this.sharesMemory ? new Int16Array(toShared(loaded)) : loaded),
      // The connection may be back by the next search.
      () => void this.loadings.delete(id),
    );
    const loading = { weights, startedAt: performance.now() };
    this.loadings.set(id, loading);
    return loading;
  }
}
