import { isBuiltIn, type Variant, type VariantId } from '../rules/variant.ts';
import { readNetwork } from './network/file.ts';
import { toShared } from './to-shared.ts';

export type ReadFile = (url: URL) => Promise<Uint8Array>;

// Bundlers find the files by this exact form.
const URLS: Readonly<Record<VariantId, () => URL>> = {
  raumschach: () => new URL('./networks/raumschach.bin', import.meta.url),
  'raumschach-classic': () => new URL('./networks/raumschach-classic.bin', import.meta.url),
  hdc: () => new URL('./networks/hdc.bin', import.meta.url),
};

/** For how long after it was asked for a network holds up searches, with a time limit and without. */
const TIMED_PATIENCE_MS = 50;
const PATIENCE_MS = 3000;

export async function loadNetwork(id: VariantId, readFile: ReadFile): Promise<Int16Array> {
  return readNetwork(await readFile(URLS[id]()));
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
    isTimed: boolean,
    signals: readonly AbortSignal[],
  ): Promise<Int16Array | undefined> {
    if (!isBuiltIn(variant) || signals.some(({ aborted }) => aborted)) return undefined;
    const { weights, startedAt } =
      this.loadings.get(variant.id) ?? this.load(variant.id as VariantId);
    const waitMs = startedAt + (isTimed ? TIMED_PATIENCE_MS : PATIENCE_MS) - performance.now();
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
