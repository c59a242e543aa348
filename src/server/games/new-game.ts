import { Game } from '../../game/game.ts';
import { TriagonalError } from '../../notation/error.ts';
import { resolveVariant } from '../../notation/rule-file/define.ts';
import type { Challenge, GameEvent, Seat } from '../../protocol/events.ts';
import {
  foldEvents,
  type GameRecord,
  otherSeat,
  seatOfSide,
  sideOfSeat,
} from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { deadlineOf } from '../../protocol/rights.ts';
import { summarize } from '../../protocol/summary.ts';
import type { Side } from '../../rules/piece.ts';
import { type Principal, randomId } from '../platform/index.ts';
import { type Admission, type Admitted, badgeOf, type Player } from './admission.ts';
import { mostLagMs } from './lag.ts';
import type { GameHead, SeatKeys } from './store/heads.ts';
import type { NewGame } from './store/log-writer.ts';

/** The game's deadline, and the time for a move that may then be on its way. */
export function endOfWaiting(record: GameRecord): number | undefined {
  const due = deadlineOf(record);
  return due === undefined ? undefined : due + mostLagMs(record);
}

export function headOf(gameId: string, record: GameRecord, keys: SeatKeys): GameHead {
  return { summary: summarize(gameId, record), keys, deadline: endOfWaiting(record) };
}

export interface Pairing {
  readonly white: Player;
  readonly black: Player;
  readonly terms: Omit<Challenge, 'side' | 'invitee'>;
}

export function seatOf(keys: SeatKeys, { key, otherKeys }: Principal): Seat | undefined {
  if (key === keys.creator) return 'creator';
  if (key === keys.joiner) return 'joiner';
  if (otherKeys.includes(keys.creator)) return 'creator';
  return keys.joiner && otherKeys.includes(keys.joiner) ? 'joiner' : undefined;
}

function playableStart({ variant, fen }: Challenge): Game {
  try {
    const game = new Game(resolveVariant(variant), { fen });
    const outcome = game.outcome();
    if (outcome) throw new Refusal('bad-position', `it is already over: ${outcome.reason}`);
    return game;
  } catch (error) {
    if (!(error instanceof TriagonalError)) throw error;
    throw new Refusal(error.code === 'invalid-rules' ? 'bad-rules' : 'bad-position', error.message);
  }
}

function createdEvent(asked: Challenge, creator: Player, at: number): GameEvent {
  const start = playableStart(asked);
  const fen = start.startFen === start.rules.start ? undefined : start.startFen;
  return {
    type: 'created',
    seq: 1,
    at,
    challenge: { ...asked, variant: start.rules.ref, fen },
    name: creator.name,
    badge: badgeOf(creator),
    firstTurn: start.turn(),
    date: Date.now(),
  };
}

export function newChallenge(asked: Challenge, admitted: Admitted, at: number): NewGame {
  if (typeof asked.variant !== 'string' && (asked.listed || asked.rated))
    throw new Refusal('bad-rules', 'a rule file is for unrated games by invitation');
  const { player, invitedKey } = admitted;
  const events = [createdEvent(asked, player, at)];
  const keys = { creator: player.key, joiner: invitedKey };
  return { events, head: headOf(randomId(), foldEvents(events), keys) };
}

/** A game that is ready for its first move. */
export function newPairing(
  { white, black, terms }: Pairing,
  at: number,
  gameId = randomId(),
  creatorSide: Side = 'white',
): NewGame {
  const [creator, joiner] = creatorSide === 'white' ? [white, black] : [black, white];
  const events: GameEvent[] = [
    createdEvent({ ...terms, side: creatorSide, invitee: undefined }, creator, at),
    { type: 'joined', seq: 2, at, name: joiner.name, badge: badgeOf(joiner), creatorSide },
  ];
  const keys = { creator: creator.key, joiner: joiner.key };
  return { events, head: headOf(gameId, foldEvents(events), keys) };
}

/** The same players in the same seats, with the sides swapped. */
export async function newRematch(
  gameId: string,
  last: GameRecord,
  keys: SeatKeys,
  at: number,
  admission: Admission,
): Promise<NewGame> {
  const challenge = { ...last.challenge, invitee: undefined };
  // Each is admitted as they are now, with today's rating.
  const nextOf = async (lastSide: Side): Promise<Player> => {
    const seat = seatOfSide(last, lastSide);
    const [key, name] = [keys[seat], last.names[seat]];
    if (key === undefined || name === undefined) throw new Error('A rematch needs two players');
    const { account, bot = false } = last.badges?.[seat] ?? {};
    const principal = { key, otherKeys: [], account: account ? name : undefined, bot };
    const opponentKey = keys[otherSeat(seat)];
    return (await admission.admit(principal, name, { challenge, seat, opponentKey })).player;
  };
  const pairing = { white: await nextOf('black'), black: await nextOf('white'), terms: challenge };
  return newPairing(pairing, at, gameId, sideOfSeat(last, 'joiner'));
}
