import { expose } from 'comlink';
import { solverFor } from '../../../solver/forced-play.ts';
import { type Judgement, judgeLine, solutionLine } from '../../../solver/judge.ts';
import type { Problem } from '../../../solver/problem/problem.ts';
import type { ProblemProgress, ProblemSolution } from '../../../solver/problem/solution.ts';
import { parseStipulation } from '../../../solver/problem/stipulation.ts';
import { solveProblem } from '../../../solver/solve-problem.ts';
import { Solver } from '../../../solver/solver.ts';
import { runInSlices } from '../../../solver/task.ts';
import type { MateProblem, Variations } from '../../../solver/types.ts';

/** Every line is copied to the page, which must not stall. */
const MAX_LINES = 100_000;

/** The part whose branches were last asked for, with what has been proved of it. */
let explored: { readonly key: string; readonly solver: Solver } | undefined;
let running: AbortController | undefined;

/** Only the latest question is still wanted, so it ends the one before. */
function takeOver(): AbortSignal {
  running?.abort();
  running = new AbortController();
  return running.signal;
}

const service = {
  solve(
    problem: Problem,
    onProgress: (progress: ProblemProgress) => void,
  ): Promise<ProblemSolution[]> {
    return solveProblem(problem, { signal: takeOver(), onProgress, maxLines: MAX_LINES });
  },

  stop(): void {
    running?.abort();
  },

  expand(part: Problem, line: readonly string[]): Promise<Variations> {
    const key = JSON.stringify(part);
    if (explored?.key !== key) explored = { key, solver: solverFor(part) };
    const { moves } = parseStipulation(part.stipulation);
    return runInSlices(explored.solver.expand(line, moves), takeOver());
  },

  judge(part: Problem, line: readonly string[]): Promise<Judgement> {
    return judgeLine(part, line, { signal: takeOver() });
  },

  reveal(part: Problem): Promise<string[] | undefined> {
    return solutionLine(part, { signal: takeOver() });
  },

  refute(problem: MateProblem, line: readonly string[]): Promise<string | undefined> {
    return runInSlices(new Solver(problem).refute(line, problem.maxMoves), takeOver());
  },
};

export type SolverService = typeof service;

expose(service);
