import type { EventBody, GameEvent, Seat } from '../../protocol/events.ts';
import {
  applyEvent,
  foldEvents,
  type GameRecord,
  sideOfSeat,
  turnOf,
} from '../../protocol/record.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Append, SeatKeys } from '../platform/storage/log-writer.ts';
import type { Storage } from '../platform/storage/storage.ts';
import type { Situation } from './decide.ts';
import { headOf, newRematch } from './new-game.ts';
import { Referee } from './referee.ts';

/** One game in memory: a cache of its stored log, which may be behind but is never ahead. */
export class GameLog {
  #referee: Referee | undefined;

  private constructor(
    private readonly storage: Storage,
    private readonly id: string,
    public record: GameRecord,
    public keys: SeatKeys,
  ) {}

  static async load(storage: Storage, id: string): Promise<{ log: GameLog; events: GameEvent[] }> {
    const events = await storage.reader.eventsAfter(id, 0);
    // Read second, so that the keys are at least as new as the events.
    const head = events.length > 0 ? await storage.reader.head(id) : undefined;
    if (!head) throw new Refusal('no-such-game');
    return { log: new GameLog(storage, id, foldEvents(events), head.keys), events };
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
    const { reader } = this.storage;
    const events = await reader.eventsAfter(this.id, this.record.seq);
    if (events.some(({ type }) => type === 'joined'))
      this.keys = (await reader.head(this.id))?.keys ?? this.keys;
    for (const event of events) this.#advance(event, applyEvent(this.record, event));
    return events;
  }

  /** Stores the next event. Nothing is returned if another instance stored one first. */
  async append(body: EventBody, at: number, byGuest?: string): Promise<Append | undefined> {
    const event = { ...body, seq: this.record.seq + 1, at };
    const record = applyEvent(this.record, event);
    const keys = body.type === 'joined' ? { ...this.keys, joiner: byGuest } : this.keys;
    const spawn = body.type === 'rematched' ? newRematch(body.gameId, record, keys, at) : undefined;
    const append = { event, head: headOf(this.id, record, keys), spawn };
    if (!(await this.storage.writer.append(append))) return undefined;
    this.keys = keys;
    this.#advance(event, record);
    return append;
  }

  /** Whether this very move, by this seat in the position after event `seen`, is in the log. */
  async hasMove(seat: Seat, uci: string, seen: number): Promise<boolean> {
    if (seen < 1 || seen >= this.record.positionSince.seq) return false;
    const events = await this.storage.reader.eventsAfter(this.id, 0);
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
