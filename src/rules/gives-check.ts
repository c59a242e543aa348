import { isPathClear } from './attacks.ts';
import type { Cell } from './cell.ts';
import { deltaOf, isInReach, LINE_STEP } from './geometry.ts';
import { DOUBLE_STEP, fromOf, kindOf, type MoveCode, PLAIN, toOf } from './move.ts';
import { BORDER, EMPTY, PAWN, roleOf, sideBit } from './piece.ts';
import type { Position } from './position.ts';

function pawnAttacks({ tables, turn }: Position, offset: number): boolean {
  const { captures } = tables.pawns[turn];
  for (let index = 0; index < captures.length; index++) if (captures[index] === offset) return true;
  return false;
}

function uncoversCheck({ board, turn }: Position, king: Cell, from: Cell, to: Cell): boolean {
  const line = LINE_STEP[deltaOf(king, from)];
  if (line === 0 || line === LINE_STEP[deltaOf(king, to)]) return false;
  let behind = from + line;
  while (board[behind] === EMPTY) behind += line;
  return (
    (board[behind] & BORDER) === sideBit(turn) &&
    isInReach(roleOf(board[behind]), behind, king) &&
    isPathClear(board, king, from)
  );
}

/** Whether a legal move checks the opponent. Only the rare kinds of move are made to find out. */
export function givesCheck(position: Position, move: MoveCode): boolean {
  if (kindOf(move) !== PLAIN && kindOf(move) !== DOUBLE_STEP) {
    position.make(move);
    const checks = position.inCheck();
    position.unmake();
    return checks;
  }
  const { board } = position;
  const king = position.king(position.turn ^ 1);
  const from = fromOf(move);
  const to = toOf(move);
  const role = roleOf(board[from]);
  const direct =
    role === PAWN
      ? LINE_STEP[deltaOf(to, king)] === king - to && pawnAttacks(position, king - to)
      : isInReach(role, to, king) && isPathClear(board, to, king);
  return direct || uncoversCheck(position, king, from, to);
}
