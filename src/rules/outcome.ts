import { hasLegalMove } from './movegen.ts';
import {
  BLACK,
  decodeRole,
  encodeSide,
  opposite,
  roleOf,
  SIDES,
  type Side,
  type SideCode,
  WHITE,
} from './piece.ts';
import { listStart, officerList, pawnList } from './placement.ts';
import type { Position } from './position.ts';
import { CAN_STILL_PROMOTE } from './tables.ts';

export const OUTCOME_REASONS = [
  'checkmate',
  'stalemate',
  'repetition',
  'fifty-moves',
  'dead-position',
  'agreement',
  'resignation',
  'timeout',
  'abandoned',
  'aborted',
] as const;
export type OutcomeReason = (typeof OUTCOME_REASONS)[number];

export interface Outcome {
  readonly winner: Side | undefined;
  readonly reason: OutcomeReason;
}

export const FIFTY_MOVES_IN_PLIES = 100;

export function hasBareKing(position: Position, side: SideCode): boolean {
  return position.officerCount(side) + position.pawnCount(side) === 0;
}

function cannotMateBareKing(position: Position, side: SideCode): boolean {
  const { lists, board, variant } = position;
  const officers = position.officerCount(side);
  if (position.pawnCount(side) > 0) {
    const traits = position.tables.pawns[side].cellTraits[lists[listStart(pawnList(side))]];
    return officers === 0 && position.pawnCount(side) === 1 && (traits & CAN_STILL_PROMOTE) === 0;
  }
  if (officers === 0) return true;
  if (!variant.harmlessArmies.some((army) => army.length === officers)) return false;
  const start = listStart(officerList(side));
  const roles = Array.from(lists.subarray(start, start + officers), (cell) =>
    decodeRole(roleOf(board[cell])),
  );
  const sorted = roles.sort().join();
  return variant.harmlessArmies.some((army) => [...army].sort().join() === sorted);
}

export function isDeadPosition(position: Position): boolean {
  if (hasBareKing(position, BLACK)) return cannotMateBareKing(position, WHITE);
  return hasBareKing(position, WHITE) && cannotMateBareKing(position, BLACK);
}

function isThirdOccurrence(position: Position): boolean {
  const second = position.pliesSinceRepetition(0);
  return second !== 0 && position.pliesSinceRepetition(second) !== 0;
}

function draw(reason: OutcomeReason): Outcome {
  return { winner: undefined, reason };
}

/** How the board itself ends the game, if it does. */
export function outcomeOf(position: Position): Outcome | undefined {
  if (!hasLegalMove(position)) {
    return position.inCheck()
      ? { winner: SIDES[position.turn ^ 1], reason: 'checkmate' }
      : draw('stalemate');
  }
  if (isDeadPosition(position)) return draw('dead-position');
  if (isThirdOccurrence(position)) return draw('repetition');
  if (position.halfmoves >= FIFTY_MOVES_IN_PLIES) return draw('fifty-moves');
  return undefined;
}

export function timeoutOutcome(position: Position, flagged: Side): Outcome {
  const opponent = opposite(flagged);
  return {
    winner: hasBareKing(position, encodeSide(opponent)) ? undefined : opponent,
    reason: 'timeout',
  };
}
