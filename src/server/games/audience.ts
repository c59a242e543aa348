import type { GameEvent } from '../../protocol/events.ts';
import type { Presence } from '../../protocol/messages.ts';
import type { GameRecord } from '../../protocol/record.ts';
import { type Client, send } from '../platform/client.ts';
import type { GameTime } from '../platform/time/game-time.ts';
import { seatOf } from './new-game.ts';
import type { PresenceTracker } from './presence.ts';
import type { SeatKeys } from './store/log-writer.ts';
import type { Attendee } from './store/tables.ts';

/** The sockets of this instance that watch one game, players' included. */
export class Audience {
  /** The last event that they have been sent. */
  seq = 0;
  startedAt = 0;
  readonly #clients = new Map<Client, Attendee>();
  readonly #counts: Record<Attendee, number> = { creator: 0, joiner: 0, spectator: 0 };
  #keys: SeatKeys | undefined;
  #presence: Presence | undefined;

  constructor(
    readonly gameId: string,
    private readonly time: GameTime,
    private readonly tracker: PresenceTracker,
  ) {}

  get size(): number {
    return this.#clients.size;
  }

  add(client: Client, missed: GameEvent[]): void {
    const { gameId } = this;
    this.#seat(client);
    send([client], { type: 'events', gameId, events: missed, now: this.time.now() });
    if (this.#presence) send([client], { type: 'presence', gameId, presence: this.#presence });
  }

  remove(client: Client): void {
    const attendee = this.#clients.get(client);
    if (!attendee) return;
    this.#clients.delete(client);
    this.#count(attendee, -1);
  }

  publish(events: GameEvent[], keys: SeatKeys, record: GameRecord): void {
    this.seq = record.seq;
    this.startedAt = record.startedAt ?? 0;
    if (keys.joiner !== this.#keys?.joiner || !this.#keys) {
      this.#keys = keys;
      for (const client of [...this.#clients.keys()])
        if (seatOf(keys, client.principal) === 'joiner') this.#seat(client);
      this.tracker.refresh(this.gameId);
    }
    const { gameId } = this;
    send(this.#clients.keys(), { type: 'events', gameId, events, now: this.time.now() });
  }

  /** Other instances forget the sockets of one that was cut off from the database for long. */
  reportAgain(): void {
    for (const attendee of new Set(this.#clients.values())) this.#count(attendee, 0);
  }

  showPresence(presence: Presence): void {
    if (JSON.stringify(presence) === JSON.stringify(this.#presence)) return;
    this.#presence = presence;
    send(this.#clients.keys(), { type: 'presence', gameId: this.gameId, presence });
  }

  #seat(client: Client): void {
    this.remove(client);
    const seat = this.#keys && seatOf(this.#keys, client.principal);
    this.#clients.set(client, seat ?? 'spectator');
    this.#count(seat ?? 'spectator', 1);
    if (seat) send([client], { type: 'seat', gameId: this.gameId, seat });
  }

  #count(attendee: Attendee, change: number): void {
    this.#counts[attendee] += change;
    this.tracker.report(this.gameId, attendee, this.#counts[attendee]);
  }
}
