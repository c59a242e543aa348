import type { EventBody, GameEvent, Seat } from '../../protocol/events.ts';
import {
  applyEvent,
  foldEvents,
  type GameRecord,
  sideOfSeat,
  turnOf,
} from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Situation } from './decide.ts';
import { headOf } from './new-game.ts';
import { Referee } from './referee.ts';
import type { Append, NewGame, SeatKeys } from './store/log-writer.ts';
import type { GameStore } from './store/store.ts';

/** What is stored with an event besides itself. */
export interface Extras {
  readonly joinerKey?: string;
  readonly spawn?: NewGame;
}

/** One game in memory: a cache of its stored log, which may be behind but is never ahead. */
export class GameLog {
  #referee: Referee | undefined;

  private constructor(
    private readonly store: GameStore,
    private readonly id: string,
    public record: GameRecord,
    public keys: SeatKeys,
  ) {}

  static async load(store: GameStore, id: string): Promise<{ log: GameLog; events: GameEvent[] }> {
    const events = await store.reader.eventsAfter(id, 0);
    // Read second, so that the keys are at least as new as the events.
    const head = events.length > 0 ? await store.reader.head(id) : undefined;
    if (!head) throw new Refusal('no-such-game');
    return { log: new GameLog(store, id, foldEvents(events), head.keys), events };
  }

  situation(now: number): Situation {
    return {
      record: this.record,
      now,
      referee: () => (this.#referee ??= new Referee(this.record)),
    };
  }

  /** Reads and returns what other instances have stored. */
  async catchUp(): Promise<GameEvent[]> {
    const { reader } = this.store;
    const events = await reader.eventsAfter(this.id, this.record.seq);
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
    const event = { ...body, seq: this.record.seq + 1, at };
    const record = applyEvent(this.record, event);
    const keys = joinerKey ? { ...this.keys, joiner: joinerKey } : this.keys;
    const append = { event, head: headOf(this.id, record, keys), spawn };
    if (!(await this.store.writer.append(append))) return undefined;
    this.keys = keys;
    this.#advance(event, record);
    return append;
  }

  /** Whether this very move, by this seat in the position after event `seen`, is in the log. */
  async hasMove(seat: Seat, uci: string, seen: number): Promise<boolean> {
    if (seen < 1 || seen >= this.record.positionSince.seq) return false;
    const events = await this.store.reader.eventsAfter(this.id, 0);
    const then = foldEvents(events.slice(0, seen));
    const next = events.slice(seen).find(({ type }) => type === 'moved' || type === 'took-back');
    return next?.type === 'moved' && next.uci === uci && sideOfSeat(then, seat) === turnOf(then);
  }

  #advance(event: GameEvent, record: GameRecord): void {
    this.record = record;
    if (record.status === 'over') this.#referee = undefined;
    else this.#referee?.follow(event);
  }
}
