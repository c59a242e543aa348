import { useEffect, useState } from 'react';
import { writeProblemQuery } from '../../../../solver/problem/formats.ts';
import type { Problem } from '../../../../solver/problem/problem.ts';
import type { ProblemProgress, ProblemSolution } from '../../../../solver/problem/solution.ts';
import { SolverClient } from '../../../shared/solver/solver-client.ts';

export type Solving =
  | { readonly status: 'idle' }
  | { readonly status: 'running'; readonly progress?: ProblemProgress }
  | {
      readonly status: 'done' | 'stopped';
      readonly solutions: readonly ProblemSolution[];
    }
  | { readonly status: 'failed'; readonly error: unknown };

interface SolvingControls {
  readonly solving: Solving;
  readonly start: () => void;
  readonly stop: () => void;
}

interface Run {
  readonly task: string;
  readonly client: SolverClient;
  readonly solving: Solving;
  readonly isStopping?: boolean;
}

const IDLE: Solving = { status: 'idle' };

/** Equal for problems that have the same solution. */
export function taskOf(problem: Problem): string {
  return writeProblemQuery({ ...problem, author: undefined, source: undefined });
}

/** A change of the problem ends the work on it, and drops what was found. */
export function useSolving(problem: Problem, task: string): SolvingControls {
  const [latest, setRun] = useState<Run>();
  // React finishes this render first, in which the solution of another problem must not be drawn.
  const run = latest?.task === task ? latest : undefined;
  if (run !== latest) setRun(undefined);
  const running = run?.client;
  useEffect(() => () => running?.close(), [running]);

  const start = (): void => {
    const client = new SolverClient();
    // Progress travels on a channel of its own, so it may arrive after the answer.
    const report = (next: (now: Run) => Solving): void =>
      setRun((now) =>
        now?.client === client && now.solving.status === 'running'
          ? { ...now, solving: next(now) }
          : now,
      );
    setRun({ task, client, solving: { status: 'running' } });
    client
      .solve(problem, (progress) => report(() => ({ status: 'running', progress })))
      .then(
        (solutions) => {
          const isComplete = solutions.every(({ complete }) => complete);
          report(({ isStopping }) => ({
            status: isStopping && !isComplete ? 'stopped' : 'done',
            solutions,
          }));
        },
        (error: unknown) => report(() => ({ status: 'failed', error })),
      )
      .finally(() => client.close());
  };

  const stop = (): void => {
    running?.stop();
    setRun((now) => now && { ...now, isStopping: true });
  };
  return { solving: run?.solving ?? IDLE, start, stop };
}
