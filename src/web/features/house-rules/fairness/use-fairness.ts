import { proxy, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { measureFairness } from '../../../../match/fairness.ts';
import type { Fairness } from '../../../../match/standing.ts';
import type { Variant } from '../../../../rules/variant.ts';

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
    const worker = new Worker(new URL('./fairness.worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = ({ message }) => stop(new Error(message ?? 'The engine could not be loaded'));
    const onGame = (result: Fairness): void =>
      setTrial((now) => (now.isRunning ? { ...now, result } : now));
    wrap<typeof measureFairness>(worker)(variant, GAMES, proxy(onGame)).then(() => stop(), stop);
    return () => worker.terminate();
  }, [variant, isRunning]);
  return { ...trial, stop: () => stop() };
}
