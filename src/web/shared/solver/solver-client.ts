import { proxy, type Remote } from 'comlink';
import { useEffect, useState } from 'react';
import type { GameSoFar } from '../../../engine/types.ts';
import type { Judgement } from '../../../solver/judge.ts';
import type { Problem } from '../../../solver/problem/problem.ts';
import type { ProblemProgress, ProblemSolution } from '../../../solver/problem/solution.ts';
import type { MateProblem, Variations } from '../../../solver/types.ts';
import { connectWorker } from '../../kit/workers/connect-worker.ts';
import { requireFairPlay } from '../fair-play/fair-play.ts';
import type { SolverService } from './solver.worker.ts';

/** The solver in a worker that starts when first asked. A new question rejects the one before. */
export class SolverClient {
  readonly #worker = connectWorker<SolverService>(
    () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  );

  solve(
    problem: Problem,
    onProgress: (progress: ProblemProgress) => void,
  ): Promise<ProblemSolution[]> {
    return this.#ask(problem, (service) => service.solve(problem, proxy(onProgress)));
  }

  /** Has `solve` answer now, with what is known so far. */
  stop(): void {
    this.#worker.ask((service) => service.stop()).catch(() => undefined);
  }

  /** A branch of forced play. */
  expand(part: Problem, line: readonly string[]): Promise<Variations> {
    return this.#ask(part, (service) => service.expand(part, line));
  }

  judge(part: Problem, line: readonly string[]): Promise<Judgement> {
    return this.#ask(part, (service) => service.judge(part, line));
  }

  /** One solution from its first move to its last, if there is any. */
  reveal(part: Problem): Promise<string[] | undefined> {
    return this.#ask(part, (service) => service.reveal(part));
  }

  refute(problem: MateProblem, line: readonly string[]): Promise<string | undefined> {
    return this.#ask(problem, (service) => service.refute(problem, line));
  }

  /** Stops the worker and frees its memory. Open questions stay unanswered. */
  close(): void {
    this.#worker.close();
  }

  #ask<Answer>(
    position: GameSoFar,
    question: (service: Remote<SolverService>) => Promise<Answer>,
  ): Promise<Answer> {
    return this.#worker.ask(async (service) => {
      await requireFairPlay(position);
      return question(service);
    });
  }
}

/** A solver for as long as the component is shown. */
export function useSolver(): SolverClient {
  const [solver] = useState(() => new SolverClient());
  useEffect(() => () => solver.close(), [solver]);
  return solver;
}
