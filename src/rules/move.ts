import type { Cell } from './cell.ts';
import type { RoleCode } from './piece.ts';

/** Origin (12 bits), destination (12) and kind (4): small enough to stay an unboxed integer. */
export type MoveCode = number;
export const NO_MOVE = 0;

// Kinds of move. Those between PLAIN and DOUBLE_STEP are the role code of a promotion.
export const PLAIN = 0;
export const DOUBLE_STEP = 9;
export const EN_PASSANT = 10;
export const CASTLING = 11;

/**
 * No position has more moves, whatever its material: each of 512 cells can be entered along 26
 * lines and by 24 leaps, and each of 64 promotion cells by 5 pawns with 5 choices.
 */
export const MAX_MOVES = 512 * 50 + 64 * 25;

export function makeMove(from: Cell, to: Cell, kind: number): MoveCode {
  return from | (to << 12) | (kind << 24);
}

export function fromOf(move: MoveCode): Cell {
  return move & 0xfff;
}

export function toOf(move: MoveCode): Cell {
  return (move >> 12) & 0xfff;
}

export function kindOf(move: MoveCode): number {
  return move >> 24;
}

/** The role promoted to, or 0. */
export function promotionOf(move: MoveCode): RoleCode {
  const kind = move >> 24;
  return kind < DOUBLE_STEP ? kind : 0;
}
