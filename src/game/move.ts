import { writeCell } from '../notation/cells.ts';
import { parseMove } from '../notation/parse-move.ts';
import { writeSan, writeUci } from '../notation/write-move.ts';
import {
  CASTLING,
  EN_PASSANT,
  fromOf,
  kindOf,
  type MoveCode,
  promotionOf,
  toOf,
} from '../rules/move.ts';
import { legalMoves } from '../rules/movegen.ts';
import { decodeRole, EMPTY, type Role, roleOf, SIDES, type Side } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';

/** A legal move. Cells and texts are ASCII. */
export interface Move {
  /** The coordinate form, such as `e2-IVe4-IV`. */
  readonly uci: string;
  /** The written form, such as `e4-IV`. */
  readonly san: string;
  readonly from: string;
  readonly to: string;
  readonly side: Side;
  readonly piece: Role;
  readonly captured?: Role;
  readonly promotion?: Role;
  /** En passant: the cell of the captured pawn. */
  readonly enPassant?: string;
  /** Castling: the rook's part of the move. */
  readonly castling?: { readonly from: string; readonly to: string };
}

/** Any readable text, a `Move`, or its cells. */
export type MoveInput =
  | string
  | { readonly uci: string }
  | { readonly from: string; readonly to: string; readonly promotion?: Role };

export function describeMove(position: Position, code: MoveCode): Move {
  const { board, variant } = position;
  const victimCell = position.victimCell(code);
  const move: { -readonly [Key in keyof Move]: Move[Key] } = {
    uci: writeUci(variant, code),
    san: writeSan(position, code),
    from: writeCell(variant, fromOf(code)),
    to: writeCell(variant, toOf(code)),
    side: SIDES[position.turn],
    piece: decodeRole(roleOf(board[fromOf(code)])),
  };
  if (board[victimCell] !== EMPTY) move.captured = decodeRole(roleOf(board[victimCell]));
  if (promotionOf(code) !== 0) move.promotion = decodeRole(promotionOf(code));
  if (kindOf(code) === EN_PASSANT) move.enPassant = writeCell(variant, victimCell);
  if (kindOf(code) === CASTLING) {
    const { rook, rookTo } = position.castlingOf(code);
    move.castling = { from: writeCell(variant, rook), to: writeCell(variant, rookTo) };
  }
  return move;
}

export function describeLegalMoves(position: Position): Move[] {
  return legalMoves(position).map((code) => describeMove(position, code));
}

function textOf({ variant }: Position, input: MoveInput): string {
  if (typeof input !== 'object' || input === null) return input;
  if ('uci' in input) return input.uci;
  const promotion = input.promotion ? `=${variant.pieces[input.promotion]?.letter}` : '';
  return `${input.from}-${input.to}${promotion}`;
}

/** Throws unless the input means exactly one legal move. */
export function findMove(position: Position, input: MoveInput): MoveCode {
  return parseMove(position, textOf(position, input));
}

export function resolveMove(position: Position, input: MoveInput): { code: MoveCode; move: Move } {
  const code = findMove(position, input);
  return { code, move: describeMove(position, code) };
}
