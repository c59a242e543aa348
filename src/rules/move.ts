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
 * No position of any rule set has more moves: half of 512 cells each reach the other half, and each
 * of 64 promotion cells is entered by 26 pawns with 6 choices.
 */
export const MAX_MOVES = 256 * 256 + 64 * 26 * 6;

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
