import { type Judge, lineJudge } from '../../../exercise/judge.ts';
import { moveCount, type Puzzle } from '../../../exercise/puzzles/puzzle.ts';
import type { Explanation } from '../../../review/cause.ts';
import { refute } from '../../shared/exercise/refute.ts';
import type { SolverClient } from '../../shared/solver/solver-client.ts';

/** The solver's moves still to come after so many plies, the next one included. */
export function movesLeft(puzzle: Puzzle, plies: number): number {
  return moveCount(puzzle) - Math.floor(plies / 2);
}

/** Only the solver can tell that a reply holds out against every mate. */
export function puzzleJudge(puzzle: Puzzle, solver: SolverClient): Judge<Explanation> {
  const judge = lineJudge(puzzle.line, puzzle.payoff);
  if (puzzle.goal !== 'mate') return { ...judge, refute };
  return {
    ...judge,
    async refute({ before, move, line }) {
      const maxMoves = movesLeft(puzzle, line.length - 1);
      const problem = { variant: before.variant.id, fen: before.fen(), maxMoves };
      const reply = await solver.refute(problem, [move.uci]);
      return { replies: reply ? [reply] : [] };
    },
  };
}
