import { type Cell, fileOf, levelOf, rankOf } from '../rules/cell.ts';
import { givesCheck } from '../rules/gives-check.ts';
import {
  CASTLING,
  EN_PASSANT,
  fromOf,
  kindOf,
  type MoveCode,
  promotionOf,
  toOf,
} from '../rules/move.ts';
import { hasLegalMove } from '../rules/movegen.ts';
import { legalMovesTo } from '../rules/moves-to.ts';
import { decodeRole, EMPTY, KING, PAWN, type RoleCode, roleOf } from '../rules/piece.ts';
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
function shortOrigin(position: Position, move: MoveCode, captures: boolean): string {
  const { board, variant } = position;
  const from = fromOf(move);
  const role = roleOf(board[from]);
  const rivals = role === KING ? [] : legalMovesTo(position, role, toOf(move), from);
  if (rivals.length === 0 && !(role === PAWN && captures)) return '';
  const origin = writeCell(variant, from);
  const tellsApart = (coordinate: (cell: Cell) => number): boolean =>
    rivals.every((rival) => coordinate(fromOf(rival)) !== coordinate(from));
  if (role === PAWN)
    return levelOf(from) === levelOf(toOf(move)) && tellsApart(fileOf) ? origin[0] : origin;
  if (tellsApart(fileOf)) return origin[0];
  return tellsApart(rankOf) ? origin[1] : origin;
}

function writeBody(position: Position, move: MoveCode): string {
  if (kindOf(move) === CASTLING) return position.castlingOf(move).written;
  const { board, variant } = position;
  const role = roleOf(board[fromOf(move)]);
  const capture = board[position.victimCell(move)] === EMPTY ? '' : 'x';
  const origin =
    variant.notation === 'level-first'
      ? writeCell(variant, fromOf(move)) + (capture || '-')
      : shortOrigin(position, move, capture !== '') + capture;
  const piece = role === PAWN ? '' : letterOf(variant, role);
  const promotion = promotionOf(move) === 0 ? '' : `=${letterOf(variant, promotionOf(move))}`;
  const enPassant = kindOf(move) === EN_PASSANT && variant.notation !== 'flat' ? ' e.p.' : '';
  return piece + origin + writeCell(variant, toOf(move)) + promotion + enPassant;
}

function checkMark(position: Position, move: MoveCode): string {
  if (!givesCheck(position, move)) return '';
  position.make(move);
  const mark = hasLegalMove(position) ? '+' : '#';
  position.unmake();
  return mark;
}

/** The written form, in ASCII: `QCb4xAb2#`, `exd6-IV e.p.`. */
export function writeSan(position: Position, move: MoveCode): string {
  return writeBody(position, move) + checkMark(position, move);
}
