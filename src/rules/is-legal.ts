import { isAttacked, isOpen, waysTo } from './attacks.ts';
import type { Cell } from './cell.ts';
import { KingThreats } from './king-threats.ts';
import { DOUBLE_STEP, fromOf, kindOf, MAX_MOVES, type MoveCode, PLAIN, toOf } from './move.ts';
import { ALL_MOVES, generateMoves } from './movegen.ts';
import { BORDER, EMPTY, KING, PAWN, roleOf, sideBit } from './piece.ts';
import type { Position } from './position.ts';
import { DOUBLE_STEPS, PROMOTES } from './tables.ts';

const threats = new KingThreats();
const scratch = new Int32Array(MAX_MOVES);

function isGenerated(position: Position, move: MoveCode): boolean {
  const end = generateMoves(position, scratch, 0, ALL_MOVES);
  for (let index = 0; index < end; index++) if (scratch[index] === move) return true;
  return false;
}

function isPawnMove(
  { board, tables, turn }: Position,
  from: Cell,
  to: Cell,
  kind: number,
): boolean {
  const { moves, captures, cellTraits } = tables.pawns[turn];
  if (kind === DOUBLE_STEP) {
    const isClear = board[from + moves[0]] === EMPTY && board[to] === EMPTY;
    return (cellTraits[from] & DOUBLE_STEPS) !== 0 && to - from === 2 * moves[0] && isClear;
  }
  if (cellTraits[to] & PROMOTES) return false;
  const steps = board[to] === EMPTY ? moves : captures;
  for (let index = 0; index < steps.length; index++) if (steps[index] === to - from) return true;
  return false;
}

function isSafeForKing(position: Position, from: Cell, to: Cell): boolean {
  const { board } = position;
  const king = board[from];
  board[from] = EMPTY;
  const attacked = isAttacked(position, to, position.turn ^ 1);
  board[from] = king;
  return !attacked;
}

/** Whether a move remembered from some other position is legal here, mostly without generating any. */
export function isLegal(position: Position, move: MoveCode): boolean {
  const { board, turn } = position;
  const from = fromOf(move);
  const to = toOf(move);
  const kind = kindOf(move);
  if ((board[from] & BORDER) !== sideBit(turn)) return false;
  if ((kind !== PLAIN && kind !== DOUBLE_STEP) || to === position.enPassant)
    return isGenerated(position, move);
  if (board[to] & sideBit(turn)) return false;

  const role = roleOf(board[from]);
  const fits =
    role === PAWN
      ? isPawnMove(position, from, to, kind)
      : kind === PLAIN && isOpen(board, waysTo(position.tables.movement, role, from, to), from, to);
  if (!fits) return false;
  if (role === KING) return isSafeForKing(position, from, to);
  threats.find(position, turn);
  return threats.checkCount < 2 && threats.allows(move);
}
