import { attacks, reaches } from './attacks.ts';
import type { Cell } from './cell.ts';
import { cellsBetween } from './geometry.ts';
import { EMPTY, PAWN, roleOf, sideBit, sideOf } from './piece.ts';
import type { Placement } from './placement.ts';
import { DOUBLE_STEPS } from './tables.ts';

/** The cells that a pawn on `from` crosses and lands on to step to `to`, if it has such a step. */
export function pawnPath({ board, tables }: Placement, from: Cell, to: Cell): Cell[] | undefined {
  const { moves, cellTraits } = tables.pawns[sideOf(board[from])];
  if (moves.includes(to - from)) return [to];
  if (cellTraits[from] & DOUBLE_STEPS && to - from === 2 * moves[0])
    return [...cellsBetween(from, to), to];
  return undefined;
}

/** Whether the piece on `from` could ever go to `to` in one move, were the other pieces placed to suit. */
export function fitsPattern(placement: Placement, from: Cell, to: Cell): boolean {
  const role = roleOf(placement.board[from]);
  if (role !== PAWN) return reaches(placement.tables, role, from, to);
  return pawnPath(placement, from, to) !== undefined || attacks(placement, from, to);
}

/**
 * Whether the piece on `from` can step or capture onto `to` as the pieces stand, whoever is to
 * move and whatever happens to its king. Castling and en passant are not counted.
 */
export function canReach(placement: Placement, from: Cell, to: Cell): boolean {
  const { board } = placement;
  if (board[to] & sideBit(sideOf(board[from]))) return false;
  if (roleOf(board[from]) !== PAWN || board[to] !== EMPTY) return attacks(placement, from, to);
  return pawnPath(placement, from, to)?.every((cell) => board[cell] === EMPTY) ?? false;
}
