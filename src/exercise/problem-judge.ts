import type { judgeLine, solutionLine } from '../solver/judge.ts';
import { positionAfter } from '../solver/problem/line.ts';
import type { Problem } from '../solver/problem/problem.ts';
import { parseStipulation } from '../solver/problem/stipulation.ts';
import { type Judge, movesOf } from './judge.ts';

/** The solver on this thread, or a worker's stand-in for it. */
export interface ProblemSolver {
  readonly judge: typeof judgeLine;
  readonly reveal: typeof solutionLine;
}

/** It loads with the first question, so that a page which only shows games does without it. */
const OWN_THREAD: ProblemSolver = {
  judge: async (...asked) => (await import('../solver/judge.ts')).judgeLine(...asked),
  reveal: async (...asked) => (await import('../solver/judge.ts')).solutionLine(...asked),
};

/** The solver judges each move of one part of a problem, and defends. Cooks count too. */
export function problemJudge(part: Problem, solver = OWN_THREAD): Judge {
  const isSeries = parseStipulation(part.stipulation).play === 'series';
  return {
    async verdict({ line, signal }) {
      const { verdict, reply } = await solver.judge(part, movesOf(line), { signal });
      return { result: verdict, replies: reply ? [reply] : [] };
    },
    solution: async (signal) => (await solver.reveal(part, { signal })) ?? [],
    keepsTurn: (line) =>
      isSeries && positionAfter(part, movesOf(line)).turn === line.at(-1)?.move.side,
  };
}
