import type { Puzzle } from '../../../exercise/puzzles/puzzle.ts';
import type { Move } from '../../../game/move.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { playLine, type Step } from '../../../review/steps.ts';
import { opposite } from '../../../rules/piece.ts';

/** With the moves that collect what it wins. */
export function solutionOf(start: Snapshot, { line, payoff = [] }: Puzzle): Step[] {
  return playLine(start, [...line, ...payoff]);
}

export function threatOf(start: Snapshot, { threat }: Puzzle): Move | undefined {
  return threat ? start.with({ turn: opposite(start.turn) }).parseMove(threat) : undefined;
}

/** The cells that matter from the start: what is at stake, then the pieces that take part. */
export function focusOf(start: Snapshot, puzzle: Puzzle): string[] {
  const moves = solutionOf(start, puzzle).map(({ move }) => move);
  const threat = threatOf(start, puzzle);
  const atStake = {
    win: [moves.at(-1)?.to],
    promote: [moves.at(-1)?.from],
    mate: [start.king(opposite(start.turn))],
    save: [threat?.to, threat?.from],
    stop: [threat?.from],
    defend: [start.king(start.turn), threat?.from, ...start.checkers()],
  }[puzzle.goal];
  const cells = [...atStake, ...moves.flatMap(({ from, to }) => [from, to])];
  return [...new Set(cells)].filter((cell): cell is string => !!cell && start.pieces.has(cell));
}
