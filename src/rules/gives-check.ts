import { isOpen, isPathClear, reaches, waysTo } from './attacks.ts';
import type { Cell } from './cell.ts';
import { deltaOf, LINE_STEP, liesBetween } from './geometry.ts';
import { DOUBLE_STEP, fromOf, kindOf, type MoveCode, PLAIN, toOf } from './move.ts';
import { BORDER, EMPTY, PAWN, roleOf, sideBit } from './piece.ts';
import type { Position } from './position.ts';

function pawnAttacks({ tables, turn }: Position, offset: number): boolean {
  const { captures } = tables.pawns[turn];
  for (let index = 0; index < captures.length; index++) if (captures[index] === offset) return true;
  return false;
}

function uncoversCheck(
  { board, tables, turn }: Position,
  king: Cell,
  from: Cell,
  to: Cell,
): boolean {
  const line = LINE_STEP[deltaOf(king, from)];
  if (line === 0) return false;
  let behind = from + line;
  while (board[behind] === EMPTY) behind += line;
  return (
    (board[behind] & BORDER) === sideBit(turn) &&
    reaches(tables, roleOf(board[behind]), behind, king) &&
    !liesBetween(king, to, behind) &&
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
      : isOpen(board, waysTo(position.tables.movement, role, to, king), to, king);
  return direct || uncoversCheck(position, king, from, to);
}
