import { cannotMate, isDeadPosition } from './dead-material.ts';
import { hasLegalMove } from './movegen.ts';
import { encodeSide, opposite, SIDES, type Side } from './piece.ts';
import type { Position } from './position.ts';

export { hasBareKing } from './dead-material.ts';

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

/** Running out of time loses, unless the opponent could never mate. */
export function timeoutOutcome(position: Position, flagged: Side): Outcome {
  const opponent = opposite(flagged);
  return {
    winner: cannotMate(position, encodeSide(opponent)) ? undefined : opponent,
    reason: 'timeout',
  };
}
