// What a player may do. The server enforces these; the app uses them to show the right buttons.
import type { Side } from '../rules/piece.ts';
import type { Challenge, Offer } from './events.ts';
import { bothHaveMoved, type GameRecord, turnOf } from './record.ts';
import { TERMS } from './terms.ts';

/** How many plies undo the last move of `side`. */
export function takebackPlies(record: GameRecord, side: Side): number {
  return turnOf(record) === side ? 2 : 1;
}

/** Whether the board may show threats, covered cells and the like. */
export function allowsAids({ aids, rated }: Pick<Challenge, 'aids' | 'rated'>): boolean {
  return aids ?? !rated;
}

export function mayAbort(record: GameRecord): boolean {
  return record.status !== 'over' && !bothHaveMoved(record) && !record.challenge.tournament;
}

export function mayOffer(record: GameRecord, side: Side, offer: Offer): boolean {
  if (record.offers[offer] || record.offersMade[side] >= TERMS.offersPerPosition) return false;
  const { rated, tournament } = record.challenge;
  if (offer === 'rematch')
    return record.status === 'over' && !record.rematchId && !tournament && !!record.creatorSide;
  if (record.status !== 'playing') return false;
  if (offer === 'draw') return bothHaveMoved(record);
  return !rated && !tournament && record.moves.length >= takebackPlies(record, side);
}

/** Whether this is a game that can be claimed from an opponent who has left. */
export function isClaimable(record: GameRecord): boolean {
  return (
    record.status === 'playing' && record.challenge.timing.kind === 'clock' && bothHaveMoved(record)
  );
}

/** The game time at which the game ends unless something happens first. */
export function deadlineOf(record: GameRecord): number | undefined {
  const { status, challenge, clock, positionSince } = record;
  if (status === 'over') return undefined;
  if (status === 'open') {
    const brief = challenge.listed && challenge.timing.kind === 'clock';
    return positionSince.at + (brief ? TERMS.lobbyClockChallengeMs : TERMS.challengeMs);
  }
  const showUpMs = challenge.tournament?.firstMoveMs;
  if (showUpMs !== undefined && !bothHaveMoved(record)) return positionSince.at + showUpMs;
  if (!clock) return undefined;
  if (!clock.running) return positionSince.at + TERMS.firstMoveMs;
  return clock.running.since + clock.remainingMs[clock.running.side];
}
