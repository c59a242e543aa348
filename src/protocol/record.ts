import { type Clock, createClock, pressClock, stopClock, type TimeControl } from '../game/clock.ts';
import { opposite, type Side } from '../rules/piece.ts';
import type { Badge, Challenge, GameEvent, Offer, Result, Seat, Timing } from './events.ts';
import { DAY_MS } from './terms.ts';

export type GameStatus = 'open' | 'playing' | 'over';

export interface RecordedMove {
  readonly uci: string;
  /** The mover's time after the move, in a game on a clock. */
  readonly clockMs: number | undefined;
}

/** All that a game's log says. Server and app derive it alike, with `applyEvent`. */
export interface GameRecord {
  /** The number of the last event. */
  readonly seq: number;
  readonly status: GameStatus;
  readonly challenge: Challenge;
  readonly date: number;
  readonly names: { readonly creator: string; readonly joiner?: string };
  readonly badges?: { readonly [Holder in Seat]?: Badge };
  /** Unknown until someone has joined. */
  readonly creatorSide?: Side;
  readonly startedAt?: number;
  readonly firstTurn: Side;
  readonly moves: readonly RecordedMove[];
  /** The event that brought about the present position. */
  readonly positionSince: { readonly seq: number; readonly at: number };
  readonly clock?: Clock;
  readonly offers: { readonly [Kind in Offer]?: { readonly side: Side; readonly seq: number } };
  /** How many offers each side has made in the present position. */
  readonly offersMade: Readonly<Record<Side, number>>;
  readonly result?: Result;
  readonly rematchId?: string;
}

const NO_OFFERS = {};
const NO_OFFERS_MADE = { white: 0, black: 0 };

function moverOf({ firstTurn }: GameRecord, ply: number): Side {
  return ply % 2 === 0 ? firstTurn : opposite(firstTurn);
}

export function turnOf(record: GameRecord): Side {
  return moverOf(record, record.moves.length);
}

export function sideOfSeat(
  { creatorSide }: Pick<GameRecord, 'creatorSide'>,
  seat: Seat,
): Side | undefined {
  return creatorSide && (seat === 'creator' ? creatorSide : opposite(creatorSide));
}

export function seatOfSide({ creatorSide }: Pick<GameRecord, 'creatorSide'>, side: Side): Seat {
  return side === creatorSide ? 'creator' : 'joiner';
}

export function otherSeat(seat: Seat): Seat {
  return seat === 'creator' ? 'joiner' : 'creator';
}

/** Until both sides have moved, no clock runs and either may abort. */
export function bothHaveMoved({ moves }: GameRecord): boolean {
  return moves.length >= 2;
}

function controlOf(timing: Timing): TimeControl | undefined {
  if (timing.kind === 'none') return undefined;
  if (timing.kind === 'days') return { baseMs: timing.days * DAY_MS, incrementMs: 0 };
  return { baseMs: timing.baseMs, incrementMs: timing.incrementMs };
}

/** Each side has what it had after its last move, which also serves for a takeback. */
function clockOfPosition(record: GameRecord): Clock | undefined {
  if (!record.clock) return undefined;
  const { control } = record.clock;
  const turn = turnOf(record);
  const [own, other] = [-2, -1].map((back) => record.moves.at(back)?.clockMs ?? control.baseMs);
  const remainingMs =
    turn === 'white' ? { white: own, black: other } : { white: other, black: own };
  const runs = record.challenge.timing.kind === 'days' || bothHaveMoved(record);
  return runs
    ? { control, remainingMs, running: { side: turn, since: record.positionSince.at } }
    : { control, remainingMs };
}

function withMoves(
  record: GameRecord,
  moves: readonly RecordedMove[],
  { seq, at }: GameEvent,
): GameRecord {
  const next = {
    ...record,
    moves,
    positionSince: { seq, at },
    offers: NO_OFFERS,
    offersMade: NO_OFFERS_MADE,
  };
  next.clock = clockOfPosition(next);
  return next;
}

function withResult(record: GameRecord, result: Result, at: number): GameRecord {
  const clock = record.clock && stopClock(record.clock, at);
  return {
    ...record,
    status: 'over',
    result,
    clock,
    offers: NO_OFFERS,
    offersMade: NO_OFFERS_MADE,
  };
}

function afterMove(record: GameRecord, event: GameEvent & { type: 'moved' }): GameRecord {
  const mover = turnOf(record);
  const clockMs =
    record.clock && record.challenge.timing.kind === 'clock'
      ? pressClock(record.clock, mover, event.at - (event.lagMs ?? 0)).remainingMs[mover]
      : undefined;
  const next = withMoves(record, [...record.moves, { uci: event.uci, clockMs }], event);
  if (event.result) return withResult(next, event.result, event.at);
  // A draw offer stands until the opponent answers it, in words or with a move.
  const { draw } = record.offers;
  return draw?.side === mover ? { ...next, offers: { draw } } : next;
}

function openRecord(event: GameEvent): GameRecord {
  if (event.type !== 'created') throw new Error(`A game's log cannot begin with "${event.type}"`);
  const { seq, at, challenge, date, name, badge, firstTurn } = event;
  const control = controlOf(challenge.timing);
  return {
    seq,
    status: 'open',
    challenge,
    date,
    names: { creator: name },
    badges: badge && { creator: badge },
    // Every key is there from the start, so that all records have one shape and copy quickly.
    creatorSide: undefined,
    startedAt: undefined,
    result: undefined,
    rematchId: undefined,
    firstTurn,
    moves: [],
    positionSince: { seq, at },
    clock: control && createClock(control),
    offers: NO_OFFERS,
    offersMade: NO_OFFERS_MADE,
  };
}

/** One step of the fold. It is pure, and trusts the event, which the server has judged. */
export function applyEvent(before: GameRecord | undefined, event: GameEvent): GameRecord {
  const expected = (before?.seq ?? 0) + 1;
  if (event.seq !== expected) throw new Error(`Event ${event.seq} came in place of ${expected}`);
  if (!before) return openRecord(event);
  const record = { ...before, seq: event.seq };
  switch (event.type) {
    case 'created':
      throw new Error('A game is created only once');
    case 'joined': {
      const names = { ...record.names, joiner: event.name };
      const { creatorSide, at: startedAt } = event;
      const badges = event.badge ? { ...record.badges, joiner: event.badge } : record.badges;
      const joined = { ...record, names, badges, creatorSide, startedAt };
      return withMoves({ ...joined, status: 'playing' }, [], event);
    }
    case 'moved':
      return afterMove(record, event);
    case 'offered': {
      const { offer, side, seq } = event;
      return {
        ...record,
        offers: { ...record.offers, [offer]: { side, seq } },
        offersMade: { ...record.offersMade, [side]: record.offersMade[side] + 1 },
      };
    }
    case 'declined':
      return { ...record, offers: { ...record.offers, [event.offer]: undefined } };
    case 'took-back':
      return withMoves(record, record.moves.slice(0, -event.plies), event);
    case 'ended':
      return withResult(record, event.result, event.at);
    case 'rematched':
      return { ...record, offers: NO_OFFERS, rematchId: event.gameId };
  }
}

export function foldEvents([first, ...rest]: readonly GameEvent[]): GameRecord {
  return rest.reduce(applyEvent, applyEvent(undefined, first));
}
