import { isAttacked, isEnPassantSafe } from './attacks.ts';
import { CASTLING, EN_PASSANT, makeMove, PLAIN } from './move.ts';
import { EMPTY, makePiece, PAWN } from './piece.ts';
import type { Position } from './position.ts';
import type { Castling } from './tables.ts';

// Like the rest of the generator, both append to `out` and return where its moves now end.

/** A pawn that could step to the skipped cell as well as capture there has one move: the capture. */
export function addEnPassant(
  position: Position,
  out: Int32Array,
  start: number,
  endGiven: number,
  wantsCaptures: boolean,
): number {
  const { board, turn, enPassant } = position;
  const { captures } = position.tables.pawns[turn];
  let end = endGiven;
  for (let index = 0; index < captures.length; index++) {
    const from = enPassant - captures[index];
    if (board[from] !== makePiece(turn, PAWN)) continue;
    const move = makeMove(from, enPassant, EN_PASSANT);
    if (!isEnPassantSafe(position, from, enPassant, position.victimCell(move))) continue;
    const step = out.subarray(0, end).indexOf(makeMove(from, enPassant, PLAIN), start);
    if (step >= 0) out[step] = out[--end];
    if (wantsCaptures) out[end++] = move;
  }
  return end;
}

export function addCastlings(position: Position, out: Int32Array, start: number): number {
  const { castlings } = position.tables;
  let end = start;
  for (let index = 0; index < castlings.length; index++) {
    const castling = castlings[index];
    if (
      castling.side === position.turn &&
      position.castlingRights & castling.bit &&
      isCastlingOpen(position, castling)
    ) {
      out[end++] = makeMove(castling.king, castling.kingTo, CASTLING);
    }
  }
  return end;
}

function isCastlingOpen(position: Position, castling: Castling): boolean {
  const { board } = position;
  const { side, between, rook, rookTo, kingTo } = castling;
  for (let index = 0; index < between.length; index++) {
    if (board[between[index]] !== EMPTY) return false;
  }
  // A rook that does not stand at the edge may be all that shields those cells.
  const piece = board[rook];
  board[rook] = EMPTY;
  const isSafe = !isAttacked(position, rookTo, side ^ 1) && !isAttacked(position, kingTo, side ^ 1);
  board[rook] = piece;
  return isSafe;
}
