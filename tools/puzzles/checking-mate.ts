import { givesCheck } from '../../src/rules/gives-check.ts';
import { fromOf, type MoveCode, promotionOf } from '../../src/rules/move.ts';
import { legalMoves } from '../../src/rules/movegen.ts';
import { decodeRole, type Role, roleOf } from '../../src/rules/piece.ts';
import type { Position } from '../../src/rules/position.ts';
import { hasMateInOne, isMatingMove } from '../../src/solver/mate-in-one.ts';

export interface CheckingMate {
  readonly length: number;
  /** The piece that mates in one of the longest lines. */
  readonly matingRole: Role;
}

/** Checks with more replies than this so rarely force mate that they are not followed. */
const MOST_REPLIES = 6;

function mateAtOnce(position: Position): CheckingMate | undefined {
  if (!hasMateInOne(position)) return undefined;
  const move = legalMoves(position).find((legal) => isMatingMove(position, legal)) as MoveCode;
  const role = promotionOf(move) || roleOf(position.board[fromOf(move)]);
  return { length: 1, matingRole: decodeRole(role) };
}

function mateAfterEveryReply(position: Position, moves: number): CheckingMate | undefined {
  const replies = legalMoves(position);
  if (replies.length > MOST_REPLIES) return undefined;
  let longest: CheckingMate | undefined;
  for (const reply of replies) {
    position.make(reply);
    const mate = checkingMate(position, moves);
    position.unmake();
    if (!mate) return undefined;
    if (!longest || mate.length > longest.length) longest = mate;
  }
  return longest;
}

/** A mate by checks alone: a cheap sign that a position is worth the solver's time, and no proof. */
export function checkingMate(position: Position, moves: number): CheckingMate | undefined {
  let best = mateAtOnce(position);
  if (best || moves === 1) return best;
  for (const move of legalMoves(position)) {
    if (!givesCheck(position, move)) continue;
    position.make(move);
    const rest = mateAfterEveryReply(position, best ? 1 : moves - 1);
    position.unmake();
    if (rest) best = { ...rest, length: rest.length + 1 };
    if (best?.length === 2) break;
  }
  return best;
}
