import { type Cell, fileOf, levelOf, rankOf } from '../rules/cell.ts';
import {
  CASTLING,
  EN_PASSANT,
  fromOf,
  kindOf,
  type MoveCode,
  promotionOf,
  toOf,
} from '../rules/move.ts';
import { hasLegalMove, legalMoves } from '../rules/movegen.ts';
import { decodeRole, EMPTY, PAWN, type RoleCode, roleOf } from '../rules/piece.ts';
import type { Position } from '../rules/position.ts';
import type { Variant } from '../rules/variant.ts';
import { writeCell } from './cells.ts';

function letterOf(variant: Variant, role: RoleCode): string {
  return variant.pieces[decodeRole(role)].letter;
}

/** The coordinate form: `Ab1Cb2`, `e7-IVe8-IVd`. */
export function writeUci(variant: Variant, move: MoveCode): string {
  const promotion =
    promotionOf(move) === 0 ? '' : letterOf(variant, promotionOf(move)).toLowerCase();
  return writeCell(variant, fromOf(move)) + writeCell(variant, toOf(move)) + promotion;
}

/** As little of the origin as tells the move from those of like pieces: file, rank or all. */
function shortOrigin(position: Position, move: MoveCode, legal: readonly MoveCode[]): string {
  const { board, variant } = position;
  const from = fromOf(move);
  const origin = writeCell(variant, from);
  const rivals = legal
    .filter(
      (other) =>
        fromOf(other) !== from &&
        toOf(other) === toOf(move) &&
        board[fromOf(other)] === board[from],
    )
    .map(fromOf);
  const tellsApart = (coordinate: (cell: Cell) => number): boolean =>
    rivals.every((rival) => coordinate(rival) !== coordinate(from));
  if (roleOf(board[from]) === PAWN) {
    const captures = board[position.victimCell(move)] !== EMPTY;
    if (!captures && rivals.length === 0) return '';
    return levelOf(from) === levelOf(toOf(move)) && tellsApart(fileOf) ? origin[0] : origin;
  }
  if (rivals.length === 0) return '';
  if (tellsApart(fileOf)) return origin[0];
  return tellsApart(rankOf) ? origin[1] : origin;
}

function writeBody(
  position: Position,
  move: MoveCode,
  legal: readonly MoveCode[] | undefined,
): string {
  if (kindOf(move) === CASTLING) return position.castlingOf(move).written;
  const { board, variant } = position;
  const role = roleOf(board[fromOf(move)]);
  const capture = board[position.victimCell(move)] === EMPTY ? '' : 'x';
  const origin =
    variant.notation === 'level-first'
      ? writeCell(variant, fromOf(move)) + (capture || '-')
      : shortOrigin(position, move, legal ?? legalMoves(position)) + capture;
  const piece = role === PAWN ? '' : letterOf(variant, role);
  const promotion = promotionOf(move) === 0 ? '' : `=${letterOf(variant, promotionOf(move))}`;
  const enPassant = kindOf(move) === EN_PASSANT ? ' e.p.' : '';
  return piece + origin + writeCell(variant, toOf(move)) + promotion + enPassant;
}

function checkMark(position: Position, move: MoveCode): string {
  position.make(move);
  let mark = '';
  if (position.inCheck()) mark = hasLegalMove(position) ? '+' : '#';
  position.unmake();
  return mark;
}

/** The written form, in ASCII: `QCb4xAb2#`, `exd6-IV e.p.`. Pass the legal moves if they are at hand. */
export function writeSan(position: Position, move: MoveCode, legal?: readonly MoveCode[]): string {
  return writeBody(position, move, legal) + checkMark(position, move);
}
