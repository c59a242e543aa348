import { useEffect, useRef, useState } from 'react';
import type { Mate, SolverProgress } from '../../../solver/types.ts';
import { SolverClient } from '../../shared/solver/solver-client.ts';
import type { Problem } from './problem-link.ts';

export interface Solution extends Mate {
  /** The move by which every line must end in mate. */
  readonly length: number;
  /** Holds the proof, and works out its branches. */
  readonly client: SolverClient;
}

export type Solving =
  | { readonly status: 'idle' }
  | { readonly status: 'running' | 'stopped'; readonly progress?: SolverProgress }
  | { readonly status: 'solved'; readonly solution: Solution }
  | { readonly status: 'failed'; readonly error: unknown };

interface SolvingControls {
  readonly solving: Solving;
  readonly start: (problem: Problem) => void;
  readonly stop: () => void;
}

export function useSolving(): SolvingControls {
  const [solving, setSolving] = useState<Solving>({ status: 'idle' });
  const current = useRef<SolverClient>(undefined);
  const release = (): void => {
    current.current?.close();
    current.current = undefined;
  };
  useEffect(() => () => current.current?.close(), []);

  const start = (problem: Problem): void => {
    release();
    const client = new SolverClient();
    current.current = client;
    const report = (next: Solving): void => {
      if (current.current === client) setSolving(next);
    };
    // Progress travels on a channel of its own, so it may arrive after the answer.
    const onProgress = (progress: SolverProgress): void =>
      setSolving((now) =>
        now.status === 'running' && current.current === client ? { ...now, progress } : now,
      );
    report({ status: 'running' });
    client.solve(problem, onProgress).then(
      (mate) => {
        const length = mate.mateIn ?? problem.maxMoves;
        report({ status: 'solved', solution: { ...mate, length, client } });
      },
      (error: unknown) => report({ status: 'failed', error }),
    );
  };

  const stop = (): void => {
    release();
    setSolving((now) => (now.status === 'running' ? { ...now, status: 'stopped' } : now));
  };
  return { solving, start, stop };
}
