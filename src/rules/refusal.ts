import { attackersOf, attacks } from './attacks.ts';
import type { Cell } from './cell.ts';
import { cellsBetween } from './geometry.ts';
import { EN_PASSANT, makeMove, PLAIN } from './move.ts';
import { EMPTY, KING, PAWN, roleOf, sideBit, sideOf } from './piece.ts';
import type { Position } from './position.ts';
import { fitsPattern, pawnPath } from './reach.ts';
import type { Castling } from './tables.ts';

export type RefusalReason =
  | 'no-piece'
  | 'wrong-side'
  | 'unreachable'
  | 'own-piece'
  | 'blocked'
  | 'nothing-to-capture'
  | 'king-in-check'
  | 'no-castling-right'
  | 'castling-through-check';

export interface Refusal {
  readonly reason: RefusalReason;
  /** The cells to blame: the blocker, the checking pieces, or else the origin or destination. */
  readonly cells: readonly Cell[];
}

function findBlocker({ board }: Position, path: readonly Cell[]): Refusal | undefined {
  const blocker = path.find((cell) => board[cell] !== EMPTY);
  return blocker === undefined ? undefined : { reason: 'blocked', cells: [blocker] };
}

export function whyNoCastling(position: Position, castling: Castling): Refusal {
  if ((position.castlingRights & castling.bit) === 0)
    return { reason: 'no-castling-right', cells: [castling.rook] };
  const { board } = position;
  const rook = board[castling.rook];
  board[castling.rook] = EMPTY;
  const attackers = [castling.king, castling.rookTo, castling.kingTo].flatMap((cell) =>
    attackersOf(position, cell, castling.side ^ 1),
  );
  board[castling.rook] = rook;
  return (
    findBlocker(position, castling.between) ?? {
      reason: 'castling-through-check',
      cells: [...new Set(attackers)],
    }
  );
}

function checksAfter(position: Position, from: Cell, to: Cell, kind: number): Refusal {
  const mover = position.turn;
  position.make(makeMove(from, to, kind));
  const cells = attackersOf(position, position.king(mover), mover ^ 1);
  position.unmake();
  return { reason: 'king-in-check', cells };
}

/** Why no legal move leads from `from` to `to`. The caller has seen that none does. */
export function whyIllegal(position: Position, from: Cell, to: Cell): Refusal {
  const { board, turn } = position;
  const piece = board[from];
  if (piece === EMPTY) return { reason: 'no-piece', cells: [from] };
  if (sideOf(piece) !== turn) return { reason: 'wrong-side', cells: [from] };

  const castling = position.tables.castlings.find(
    ({ side, king, kingTo }) => side === turn && king === from && kingTo === to,
  );
  if (castling && roleOf(piece) === KING) return whyNoCastling(position, castling);
  if (!fitsPattern(position, from, to)) return { reason: 'unreachable', cells: [to] };

  const isPawn = roleOf(piece) === PAWN;
  const stepPath = isPawn ? pawnPath(position, from, to) : undefined;
  const blocked = findBlocker(position, stepPath ?? cellsBetween(from, to));
  // A leap clears what stands between, and a pawn may capture the way it steps.
  if (blocked && !attacks(position, from, to)) return blocked;
  if (board[to] & sideBit(turn)) return { reason: 'own-piece', cells: [to] };
  if (!isPawn || stepPath || board[to] !== EMPTY) return checksAfter(position, from, to, PLAIN);
  if (position.skippedCell() === to) return checksAfter(position, from, to, EN_PASSANT);
  return { reason: 'nothing-to-capture', cells: [to] };
}
