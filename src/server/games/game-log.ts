import type { EventBody, GameEvent, Seat } from '../../protocol/events.ts';
import { applyEvent, type GameRecord, sideOfSeat, turnOf } from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { TERMS } from '../../protocol/terms.ts';
import type { Side } from '../../rules/piece.ts';
import type { Situation } from './decide.ts';
import { moveInPlace } from './move-in-place.ts';
import { endOfWaiting, headOf } from './new-game.ts';
import { Referee } from './referee.ts';
import { type GameHead, isPlainMove, type SeatKeys } from './store/heads.ts';
import type { Append, NewGame } from './store/log-writer.ts';
import type { GameStore } from './store/store.ts';

/** Each side's offers, their answers, a draw offer that stood from before, and the move. */
const MOST_EVENTS_PER_POSITION = 4 * TERMS.offersPerPosition + 3;
const NEVER = Number.POSITIVE_INFINITY;

/** What is stored with an event besides itself. */
export interface Extras {
  readonly joinerKey?: string;
  readonly spawn?: NewGame;
}

/** One game in memory: a cache of its stored log, which may be behind but is never ahead. */
export class GameLog {
  /** A move changes it in place. */
  record: GameRecord;
  #referee: Referee | undefined;
  /** Whose turn it was after each event. */
  readonly #turns: Side[] = [];

  private constructor(
    private readonly store: GameStore,
    private readonly id: string,
    [first, ...rest]: readonly GameEvent[],
    public keys: SeatKeys,
  ) {
    this.record = applyEvent(undefined, first);
    for (const event of rest) this.#advance(event, applyEvent(this.record, event));
  }

  static async load(store: GameStore, id: string): Promise<{ log: GameLog; events: GameEvent[] }> {
    const events = await store.reader.eventsAfter(id, 0);
    if (events.length === 0) throw new Refusal('no-such-game');
    // Read second, so that the keys are at least as new as the events.
    const { keys } = await store.reader.knownHead(id);
    return { log: new GameLog(store, id, events, keys), events };
  }

  get head(): GameHead {
    return headOf(this.id, this.record, this.keys);
  }

  situation(now: number): Situation {
    return {
      record: this.record,
      now,
      referee: () => (this.#referee ??= new Referee(this.record)),
    };
  }

  /** Reads and returns what other instances have stored. A move that was heard of may be all. */
  async catchUp(heard?: GameEvent): Promise<GameEvent[]> {
    const { reader } = this.store;
    const { seq } = this.record;
    if (heard && heard.seq <= seq) return [];
    const events = heard?.seq === seq + 1 ? [heard] : await reader.eventsAfter(this.id, seq);
    if (events.some(({ type }) => type === 'joined'))
      this.keys = (await reader.head(this.id))?.keys ?? this.keys;
    for (const event of events) this.#advance(event, applyEvent(this.record, event));
    return events;
  }

  /** Stores the next event. Nothing is returned if another instance stored one first. */
  async append(
    body: EventBody,
    at: number,
    { joinerKey, spawn }: Extras,
  ): Promise<Append | undefined> {
    // New keys go before a spread: after it, Node 20 makes a new hidden class for each object.
    const event = { seq: this.record.seq + 1, at, ...body };
    const record = applyEvent(this.record, event);
    const keys = joinerKey ? { ...this.keys, joiner: joinerKey } : this.keys;
    const head = headOf(this.id, record, keys);
    const plainMove = isPlainMove(this.record, event)
      ? { hastensDeadline: (head.deadline ?? NEVER) < (endOfWaiting(this.record) ?? NEVER) }
      : undefined;
    const append = { event, head, spawn, plainMove };
    if (!(await this.store.writer.append(append))) return undefined;
    this.keys = keys;
    this.#advance(event, record);
    return append;
  }

  /** Whether this very move, by this seat in the position after event `seen`, is in the log. */
  async hasMove(seat: Seat, uci: string, seen: number): Promise<boolean> {
    if (seen < 1 || seen >= this.record.positionSince.seq) return false;
    const events = await this.store.reader.eventsAfter(this.id, seen, MOST_EVENTS_PER_POSITION);
    const next = events.find(({ type }) => type === 'moved' || type === 'took-back');
    const wasTheirTurn = sideOfSeat(this.record, seat) === this.#turns[seen - 1];
    return next?.type === 'moved' && next.uci === uci && wasTheirTurn;
  }

  #advance(event: GameEvent, record: GameRecord): void {
    this.#turns.push(turnOf(this.record));
    if (event.type === 'moved') moveInPlace(this.record, record);
    else this.record = record;
    if (record.status === 'over') this.#referee = undefined;
    else this.#referee?.follow(event);
  }
}
