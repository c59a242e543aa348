import type { MoveCode } from '../../rules/move.ts';
import { legalMoves } from '../../rules/movegen.ts';
import { FIFTY_MOVES_IN_PLIES } from '../../rules/outcome.ts';
import type { Position } from '../../rules/position.ts';
import { DRAW, isWin, MATED } from '../../tables/codes.ts';
import type { Tablebase } from '../../tables/tablebase.ts';
import { MATE, MATE_BOUND, NO_VALUE } from './values.ts';

/** `NO_VALUE` without a table, and where the 50-move rule may come before the mate. */
export function tableValue(tablebase: Tablebase, position: Position, ply: number): number {
  const code = tablebase.codeOf(position);
  if (code === undefined) return NO_VALUE;
  if (code === DRAW) return 0;
  const plies = code - MATED;
  const value = MATE - ply - plies;
  if (position.halfmoves + plies > FIFTY_MOVES_IN_PLIES || value < MATE_BOUND) return NO_VALUE;
  return isWin(code) ? value : 0 - value;
}

/** Those that keep the position's own value; none without a table. */
export function perfectMoves(
  tablebase: Tablebase,
  position: Position,
  candidates: readonly MoveCode[] = legalMoves(position),
): MoveCode[] {
  const code = tablebase.codeOf(position);
  if (code === undefined) return [];
  return candidates.filter((move) => tablebase.codeOfMove(position, move) === code);
}
