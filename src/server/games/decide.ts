import { randomInt } from 'node:crypto';
import type { EventBody, Offer, Result, Seat } from '../../protocol/events.ts';
import type { Action, Presence } from '../../protocol/messages.ts';
import {
  bothHaveMoved,
  type GameRecord,
  seatOfSide,
  sideOfSeat,
  turnOf,
} from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import {
  deadlineOf,
  isClaimable,
  mayAbort,
  mayOffer,
  takebackPlies,
} from '../../protocol/rights.ts';
import { opposite, SIDES, type Side } from '../../rules/piece.ts';
import { randomId } from '../platform/index.ts';
import { mostLagMs } from './lag.ts';
import type { Referee } from './referee.ts';

export interface Situation {
  readonly record: GameRecord;
  /** A function, since only moves and forfeits need the board. */
  readonly referee: () => Referee;
  readonly now: number;
}

export interface Attempt {
  readonly action: Action;
  /** The seat that the sender's secret holds, if any. */
  readonly seat: Seat | undefined;
  readonly seen: number;
  /** Given for a claim. */
  readonly presence?: Presence;
  /** The network delay to credit, if the action is a move. */
  readonly lagMs: number;
}

const ABORTED: EventBody = { type: 'ended', result: { reason: 'aborted' } };

function ended(result: Result): EventBody {
  return { type: 'ended', result };
}

/**
 * The ending that is due whatever anyone does: a fallen flag, an expiry, an endless log.
 * A flag waits for a move that may be on its way, for `lagMs`.
 */
export function overdueEvent(
  { record, referee, now }: Situation,
  mostEvents: number,
  lagMs = mostLagMs(record),
): EventBody | undefined {
  if (record.status === 'over') return undefined;
  if (record.seq >= mostEvents) return ABORTED;
  if (now - lagMs < (deadlineOf(record) ?? Number.POSITIVE_INFINITY)) return undefined;
  if (!bothHaveMoved(record)) {
    const awarded = opposite(turnOf(record));
    return record.challenge.tournament
      ? ended({ reason: 'aborted', cause: 'no-show', awarded })
      : ABORTED;
  }
  return ended({ winner: referee().winnerAgainst(turnOf(record)), reason: 'timeout' });
}

function join({ status, challenge, names }: GameRecord, name: string): EventBody {
  if (status !== 'open') throw new Refusal(names.joiner ? 'seat-taken' : 'game-over');
  const creatorSide = challenge.side === 'random' ? SIDES[randomInt(2)] : challenge.side;
  return { type: 'joined', name, creatorSide };
}

function accept(record: GameRecord, side: Side, offer: Offer, seen: number): EventBody {
  const standing = record.offers[offer];
  if (!standing || standing.seq > seen) throw new Refusal('outdated');
  if (standing.side === side) throw new Refusal('not-allowed');
  if (offer === 'draw') return ended({ reason: 'agreement' });
  if (offer === 'rematch') return { type: 'rematched', gameId: randomId() };
  return { type: 'took-back', plies: takebackPlies(record, standing.side) };
}

function propose(
  record: GameRecord,
  side: Side,
  offer: Offer,
  seen: number,
): EventBody | undefined {
  const standing = record.offers[offer];
  if (standing?.side === side) return undefined;
  // Offers that cross are an agreement. Two takebacks are not, as they ask for different things.
  if (standing && offer !== 'takeback') return accept(record, side, offer, standing.seq);
  if (offer === 'takeback' && seen < record.positionSince.seq) throw new Refusal('outdated');
  if (!mayOffer(record, side, offer)) throw new Refusal('not-allowed');
  return { type: 'offered', offer, side };
}

function claim({ record, referee, now }: Situation, side: Side, attempt: Attempt): EventBody {
  const absent = opposite(side);
  const claimAt = attempt.presence?.[seatOfSide(record, absent)].claimAt;
  if (!isClaimable(record) || claimAt === undefined || now < claimAt)
    throw new Refusal('not-allowed');
  const winner = attempt.action.kind === 'claim-win' ? referee().winnerAgainst(absent) : undefined;
  return ended({ winner, reason: 'abandoned' });
}

/** The event that an action causes; nothing if it is already so. Throws a `Refusal` otherwise. */
export function decide(situation: Situation, attempt: Attempt): EventBody | undefined {
  const { record } = situation;
  const { action, seat, seen } = attempt;
  if (action.kind === 'join') {
    if (seat === 'creator') throw new Refusal('not-allowed');
    if (seat && record.names.joiner !== undefined) return undefined;
    if (!seat && record.challenge.invitee !== undefined) throw new Refusal('not-invited');
    return join(record, action.name);
  }
  if (!seat) throw new Refusal('not-a-player');
  const aboutRematch = 'offer' in action && action.offer === 'rematch';
  if (record.status === 'over' && !aboutRematch) throw new Refusal('game-over');
  if (action.kind === 'abort' && mayAbort(record)) {
    const declines = record.status === 'open' && seat === 'joiner';
    return declines ? ended({ reason: 'aborted', cause: 'declined' }) : ABORTED;
  }
  const side = sideOfSeat(record, seat);
  if (!side) throw new Refusal('not-allowed');

  switch (action.kind) {
    case 'move':
      if (seen < record.positionSince.seq || seen > record.seq) throw new Refusal('outdated');
      if (side !== turnOf(record)) throw new Refusal('not-your-turn');
      return {
        type: 'moved',
        ...situation.referee().judge(action.uci),
        lagMs: attempt.lagMs || undefined,
      };
    case 'offer':
      return propose(record, side, action.offer, seen);
    case 'accept':
      return accept(record, side, action.offer, seen);
    case 'decline':
      return record.offers[action.offer] && { type: 'declined', offer: action.offer, side };
    case 'resign':
      return ended({ winner: opposite(side), reason: 'resignation' });
    case 'abort':
      throw new Refusal('not-allowed');
    case 'claim-win':
    case 'claim-draw':
      return claim(situation, side, attempt);
  }
}
