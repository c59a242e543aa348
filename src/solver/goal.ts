import type { MoveCode } from '../rules/move.ts';
import { hasLegalMove, legalMoves } from '../rules/movegen.ts';
import type { Position } from '../rules/position.ts';
import { hasMateInOne, isMatingMove } from './mate-in-one.ts';

/** How a line has to end. The attacker is the side that works towards it. */
export interface Goal {
  /** Whether a move of the attacker can be its last. */
  isReachedBy(position: Position, move: MoveCode): boolean;
  /** Whether the attacker, who is to move, needs at most one more move. */
  isOneMoveAway(position: Position): boolean;
  /** About how many nodes that answer takes, so that pauses come at an even pace. */
  readonly cost: number;
  /** Whether it is reached when the defender is to move and cannot. */
  isReachedWithoutDefence(position: Position): boolean;
  /** Whether it is reached when the attacker is to move. */
  isReachedByDefence(position: Position): boolean;
}

function isMate(position: Position): boolean {
  return position.inCheck() && !hasLegalMove(position);
}

function stalemates(position: Position, move: MoveCode): boolean {
  position.make(move);
  const isStalemate = !hasLegalMove(position) && !position.inCheck();
  position.unmake();
  return isStalemate;
}

function leavesOnlyMates(position: Position, move: MoveCode): boolean {
  position.make(move);
  const replies = legalMoves(position);
  const isForced = replies.length > 0 && replies.every((reply) => isMatingMove(position, reply));
  position.unmake();
  return isForced;
}

export const MATE: Goal = {
  isReachedBy: isMatingMove,
  isOneMoveAway: hasMateInOne,
  cost: 1,
  isReachedWithoutDefence: (position) => position.inCheck(),
  isReachedByDefence: () => false,
};

const STALEMATE: Goal = {
  isReachedBy: stalemates,
  isOneMoveAway: (position) => legalMoves(position).some((move) => stalemates(position, move)),
  cost: 16,
  isReachedWithoutDefence: (position) => !position.inCheck(),
  isReachedByDefence: () => false,
};

const SELFMATE: Goal = {
  isReachedBy: leavesOnlyMates,
  isOneMoveAway: (position) =>
    isMate(position) || legalMoves(position).some((move) => leavesOnlyMates(position, move)),
  cost: 64,
  isReachedWithoutDefence: () => false,
  isReachedByDefence: isMate,
};

export const GOALS = { mate: MATE, stalemate: STALEMATE, selfmate: SELFMATE };
