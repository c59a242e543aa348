import { hasBareKing } from '../../rules/dead-material.ts';
import type { MoveCode } from '../../rules/move.ts';
import { legalMoves } from '../../rules/movegen.ts';
import { BLACK, WHITE } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import { comesInTime, DRAW, isWin, MATED, MAX_CODE } from '../../tables/codes.ts';
import type { Tablebase } from '../../tables/tablebase.ts';
import { MATE, MATE_BOUND, NO_VALUE } from './values.ts';

/** `NO_VALUE` without a table, and where the 50-move rule may come before the mate. */
export function tableValue(tablebase: Tablebase, position: Position, ply: number): number {
  const code = tablebase.codeOf(position);
  if (code === undefined) return NO_VALUE;
  if (code === DRAW) return 0;
  const plies = code - MATED;
  const value = MATE - ply - plies;
  if (!comesInTime(code, position.halfmoves) || value < MATE_BOUND) return NO_VALUE;
  return isWin(code) ? value : 0 - value;
}

/**
 * In place of the evaluation where a table's mate comes too late, else `NO_VALUE`. It is a draw,
 * unless a capture or a pawn move starts the count again: a small lead draws the search towards one.
 */
export function lateMateValue(tablebase: Tablebase, position: Position): number {
  const code = tablebase.codeOf(position);
  if (code === undefined || comesInTime(code, position.halfmoves)) return NO_VALUE;
  const loser = isWin(code) ? position.turn ^ 1 : position.turn;
  const hasPawns = position.pawnCount(WHITE) + position.pawnCount(BLACK) > 0;
  const lead = hasPawns || !hasBareKing(position, loser) ? (MAX_CODE - code) >> 1 : 0;
  return isWin(code) ? lead : 0 - lead;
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
