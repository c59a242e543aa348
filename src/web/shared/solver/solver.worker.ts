import { expose } from 'comlink';
import { type MateSolution, solveMate } from '../../../solver/solve-mate.ts';
import { Solver } from '../../../solver/solver.ts';
import { runInSlices } from '../../../solver/task.ts';
import type { Mate, MateProblem, SolverProgress, Variations } from '../../../solver/types.ts';

let solution: MateSolution | undefined;
let running: AbortController | undefined;

/** Only the latest question is still wanted, so it ends the one before. */
function takeOver(): AbortSignal {
  running?.abort();
  running = new AbortController();
  return running.signal;
}

const service = {
  async solve(problem: MateProblem, onProgress: (progress: SolverProgress) => void): Promise<Mate> {
    solution = await solveMate(problem, { signal: takeOver(), onProgress });
    return { mateIn: solution.mateIn, keys: solution.keys };
  },

  expand(line: readonly string[]): Promise<Variations> {
    if (!solution) throw new Error('No problem has been solved yet');
    return solution.expand(line, { signal: takeOver() });
  },

  refute(problem: MateProblem, line: readonly string[]): Promise<string | undefined> {
    return runInSlices(new Solver(problem).refute(line, problem.maxMoves), takeOver());
  },
};

export type SolverService = typeof service;

expose(service);
