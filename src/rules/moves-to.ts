import { isOpen, waysTo } from './attacks.ts';
import { type Cell, NO_CELL } from './cell.ts';
import { isLegal } from './is-legal.ts';
import { DOUBLE_STEP, fromOf, type MoveCode, makeMove, PLAIN, toOf } from './move.ts';
import { legalMoves } from './movegen.ts';
import { EMPTY, KING, makePiece, PAWN, type RoleCode } from './piece.ts';
import { listStart, officerList } from './placement.ts';
import type { Position } from './position.ts';
import { PROMOTES } from './tables.ts';

/** Promotion, en passant and castling are left to the generator. */
function mayBeSpecial(position: Position, role: RoleCode, to: Cell): boolean {
  const { tables, turn } = position;
  if (role === PAWN)
    return to === position.enPassant || (tables.pawns[turn].cellTraits[to] & PROMOTES) !== 0;
  return role === KING && position.castlingRights !== 0;
}

/**
 * The legal moves of one role to a cell, other than from `except`. Reading or writing a move needs
 * no more, and finding these takes a fraction of the time that all moves do.
 */
export function legalMovesTo(
  position: Position,
  role: RoleCode,
  to: Cell,
  except: Cell = NO_CELL,
): MoveCode[] {
  const { board, lists, tables, turn } = position;
  const piece = makePiece(turn, role);
  if (mayBeSpecial(position, role, to))
    return legalMoves(position).filter(
      (move) => toOf(move) === to && board[fromOf(move)] === piece && fromOf(move) !== except,
    );
  const found: MoveCode[] = [];
  const offer = (from: Cell, kind: number): void => {
    if (board[from] !== piece || from === except) return;
    if (role !== PAWN && !isOpen(board, waysTo(tables.movement, role, from, to), from, to)) return;
    if (isLegal(position, makeMove(from, to, kind))) found.push(makeMove(from, to, kind));
  };
  if (role === KING) offer(position.king(turn), PLAIN);
  else if (role === PAWN) {
    const { moves, captures } = tables.pawns[turn];
    const steps = board[to] === EMPTY ? moves : captures;
    for (let index = 0; index < steps.length; index++) offer(to - steps[index], PLAIN);
    offer(to - 2 * moves[0], DOUBLE_STEP);
  } else {
    const end = position.listEnds[officerList(turn)];
    for (let slot = listStart(officerList(turn)); slot < end; slot++) offer(lists[slot], PLAIN);
  }
  return found;
}
