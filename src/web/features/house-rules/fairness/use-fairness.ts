import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import type { measureFairness } from '../../../../match/fairness.ts';
import type { Fairness } from '../../../../match/standing.ts';
import type { Variant } from '../../../../rules/variant.ts';
import { connectWorker } from '../../../kit/workers/connect-worker.ts';

export const GAMES = 200;

interface Trial {
  readonly result?: Fairness;
  readonly error?: unknown;
  readonly isRunning: boolean;
}

/** Has the engine play itself in a worker, until the games are over, it is stopped or the caller leaves. */
export function useFairness(variant: Variant): Trial & { readonly stop: () => void } {
  const [trial, setTrial] = useState<Trial>({ isRunning: true });
  const stop = (error?: unknown): void =>
    setTrial(({ result }) => ({ result, error, isRunning: false }));
  const { isRunning } = trial;
  // biome-ignore lint/correctness/useExhaustiveDependencies: `stop` only sets state
  useEffect(() => {
    if (!isRunning) return;
    const worker = connectWorker<typeof measureFairness>(
      () => new Worker(new URL('./fairness.worker.ts', import.meta.url), { type: 'module' }),
    );
    const onGame = (result: Fairness): void =>
      setTrial((now) => (now.isRunning ? { ...now, result } : now));
    worker.ask((measure) => measure(variant, GAMES, proxy(onGame))).then(() => stop(), stop);
    return worker.close;
  }, [variant, isRunning]);
  return { ...trial, stop: () => stop() };
}
