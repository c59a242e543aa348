import { type Move, resolveMove } from '../../game/move.ts';
import { Snapshot } from '../../game/snapshot.ts';
import { parsePosition } from '../../notation/position.ts';
import { parseVariant } from '../../notation/variant-id.ts';
import type { Position } from '../../rules/position.ts';
import type { Problem } from './problem.ts';
import { parseStipulation } from './stipulation.ts';

/** In a line: the turn goes over without a move, as before set play. */
export const PASS = '--';

/**
 * Plays a line from the position of one part of a problem. In a series, the side that begins keeps
 * the turn until it gives check or has made all its moves: in a short line, `seriesMoves` before the last.
 */
export function playLine(
  part: Problem,
  line: readonly string[],
  seriesMoves?: number,
): { readonly position: Position; readonly moves: readonly Move[] } {
  const { play, beginnerEnds, moves: length } = parseStipulation(part.stipulation);
  const position = parsePosition(parseVariant(part.variant), part.fen);
  const beginner = position.turn;
  const series = seriesMoves === undefined ? length : seriesMoves + Number(beginnerEnds);
  const inARow = play === 'series' ? series : 0;
  const moves: Move[] = [];
  for (const text of line) {
    if (text === PASS) {
      position.pass();
      continue;
    }
    const { code, move } = resolveMove(position, text);
    position.make(code);
    moves.push(move);
    if (position.turn !== beginner && moves.length < inARow && !position.inCheck()) position.pass();
  }
  return { position, moves };
}

/** How many moves of a whole line's series come before its last move. None do in set play. */
export function seriesMovesOf(wholeLine: readonly string[]): number {
  return wholeLine[0] === PASS ? 0 : wholeLine.length - 1;
}

export function positionAfter(
  part: Problem,
  line: readonly string[],
  seriesMoves?: number,
): Snapshot {
  return new Snapshot(playLine(part, line, seriesMoves).position.toSetup());
}
