import type { MoveCode } from '../rules/move.ts';
import { hasLegalMove, legalMoves } from '../rules/movegen.ts';
import type { Position } from '../rules/position.ts';
import { hasMateInOne, isMatingMove } from './mate-in-one.ts';

/** How a line has to end. The attacker is the side that works towards it. */
export interface Goal {
  /** Whether a side that can mate in one has no other move. */
  readonly compelsMate?: boolean;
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

function allowsMate(position: Position, move: MoveCode): boolean {
  position.make(move);
  const canMate = hasMateInOne(position);
  position.unmake();
  return canMate;
}

export const MATE: Goal = {
  isReachedBy: isMatingMove,
  isOneMoveAway: hasMateInOne,
  cost: 1,
  isReachedWithoutDefence: (position) => position.inCheck(),
  isReachedByDefence: () => false,
};

export const STALEMATE: Goal = {
  isReachedBy: stalemates,
  isOneMoveAway: (position) => legalMoves(position).some((move) => stalemates(position, move)),
  cost: 16,
  isReachedWithoutDefence: (position) => !position.inCheck(),
  isReachedByDefence: () => false,
};

export const SELFMATE: Goal = {
  isReachedBy: leavesOnlyMates,
  isOneMoveAway: (position) =>
    isMate(position) || legalMoves(position).some((move) => leavesOnlyMates(position, move)),
  cost: 64,
  isReachedWithoutDefence: () => false,
  isReachedByDefence: isMate,
};

const REFLEXMATE: Goal = {
  ...SELFMATE,
  compelsMate: true,
  isReachedBy: allowsMate,
  isOneMoveAway: (position) =>
    isMate(position) ||
    (!hasMateInOne(position) && legalMoves(position).some((move) => allowsMate(position, move))),
};

export const GOALS = {
  mate: MATE,
  stalemate: STALEMATE,
  selfmate: SELFMATE,
  reflexmate: REFLEXMATE,
};

/** Of the legal moves, those that the goal leaves to the side to move. */
export function allowedMoves(position: Position, goal: Goal): MoveCode[] {
  const moves = legalMoves(position);
  return goal.compelsMate && hasMateInOne(position)
    ? moves.filter((move) => isMatingMove(position, move))
    : moves;
}
