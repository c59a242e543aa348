import type { Offer, Seat, Timing } from '../../protocol/events.ts';
import { sideOfSeat } from '../../protocol/record.ts';
import type { GameSummary } from '../../protocol/summary.ts';
import { DAY_MS, MINUTE_MS, TERMS } from '../../protocol/terms.ts';
import type { StoredEvent } from '../games/index.ts';

/** A player has at most one `hurry` and one of the others waiting for each game. */
export type NewsKind =
  'challenge' | 'declined' | 'lapsed' | 'begun' | 'move' | 'took-back' | Offer | 'over' | 'hurry';

/** Nothing if its creator has cancelled it. */
function endOfChallenge({ result, date }: GameSummary): NewsKind | undefined {
  if (result?.cause === 'declined') return 'declined';
  return Date.now() - date > TERMS.challengeMs - MINUTE_MS ? 'lapsed' : undefined;
}

/** What an event is to a seat's player. `none` outdates what they have yet to be told. */
export function newsOf(
  { head: { summary }, event }: StoredEvent,
  seat: Seat,
): NewsKind | 'none' | undefined {
  const side = sideOfSeat(summary, seat);
  const { result, turn, tournament } = summary;
  if (result && (event.type === 'ended' || event.type === 'moved')) {
    if (!side) return (seat === 'creator' && endOfChallenge(summary)) || 'none';
    const hasResigned = result.reason === 'resignation' && result.winner !== side;
    return hasResigned ? 'none' : 'over';
  }
  switch (event.type) {
    case 'created':
      return seat === 'joiner' ? 'challenge' : undefined;
    case 'joined':
      return seat === 'creator' || tournament || side === turn ? 'begun' : 'none';
    case 'moved':
      return side === turn ? 'move' : 'none';
    case 'took-back':
      return side === turn ? 'took-back' : 'none';
    case 'offered':
      return event.side === side ? undefined : event.offer;
    default:
      return undefined;
  }
}

/** With how much time left a player is warned. */
export function warningMs(timing: Timing): number {
  if (timing.kind === 'days') return Math.min(timing.days / 4, 1) * DAY_MS;
  return timing.kind === 'clock' ? Math.min(timing.baseMs / 4, 2 * MINUTE_MS) : 0;
}
