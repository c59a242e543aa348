import { Game } from '../../game/game.ts';
import { TriagonalError } from '../../notation/error.ts';
import type { Challenge, GameEvent, Seat } from '../../protocol/events.ts';
import { foldEvents, type GameRecord, sideOfSeat } from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { deadlineOf } from '../../protocol/rights.ts';
import { summarize } from '../../protocol/summary.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { randomId } from '../platform/ids.ts';
import type { GameHead, NewGame, SeatKeys } from '../platform/storage/log-writer.ts';

export function headOf(gameId: string, record: GameRecord, keys: SeatKeys): GameHead {
  return { summary: summarize(gameId, record), keys, deadline: deadlineOf(record) };
}

export function seatOf(keys: SeatKeys, guestKey: string): Seat | undefined {
  if (guestKey === keys.creator) return 'creator';
  return guestKey === keys.joiner ? 'joiner' : undefined;
}

function playableStart({ variant, fen }: Challenge): Game {
  try {
    const game = new Game(variant, { fen });
    const outcome = game.outcome();
    if (outcome) throw new Refusal('bad-position', `it is already over: ${outcome.reason}`);
    return game;
  } catch (error) {
    throw error instanceof TriagonalError ? new Refusal('bad-position', error.message) : error;
  }
}

export function newChallenge(
  asked: Challenge,
  name: string,
  guestKey: string,
  at: number,
): NewGame {
  const start = playableStart(asked);
  const fen = start.startFen === VARIANTS[asked.variant].start ? undefined : start.startFen;
  const challenge = { ...asked, fen };
  const events: GameEvent[] = [
    { type: 'created', seq: 1, at, challenge, name, firstTurn: start.turn(), date: Date.now() },
  ];
  return { events, head: headOf(randomId(), foldEvents(events), { creator: guestKey }) };
}

/** The same players and terms with the sides swapped, ready for its first move. */
export function newRematch(gameId: string, last: GameRecord, keys: SeatKeys, at: number): NewGame {
  const { names, firstTurn } = last;
  const side = sideOfSeat(last, 'joiner');
  if (!side || !names.joiner) throw new Error('A rematch needs two players');
  const challenge = { ...last.challenge, side };
  const events: GameEvent[] = [
    { type: 'created', seq: 1, at, challenge, name: names.creator, firstTurn, date: Date.now() },
    { type: 'joined', seq: 2, at, name: names.joiner, creatorSide: side },
  ];
  return { events, head: headOf(gameId, foldEvents(events), keys) };
}
