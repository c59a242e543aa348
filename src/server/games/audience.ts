import type { GameEvent } from '../../protocol/events.ts';
import type { Presence } from '../../protocol/messages.ts';
import { type Client, send } from '../platform/client.ts';
import type { GameTime } from '../platform/time/game-time.ts';
import type { GameLog } from './game-log.ts';
import { seatOf } from './new-game.ts';
import type { Attended, PresenceTracker } from './presence.ts';
import type { SeatKeys } from './store/heads.ts';

/** The first clients know only the built-in rule sets, and give up on a message with another. */
export function canRead(client: Client, { variant }: { readonly variant: unknown }): boolean {
  return typeof variant === 'string' || client.accepts('rule-files');
}

/** The sockets of this instance that watch one game, players' included. */
export class Audience implements Attended {
  /** The last event that they have been sent. */
  seq = 0;
  startedAt = 0;
  keys: SeatKeys | undefined;
  /** Whether each is a spectator. */
  readonly #clients = new Map<Client, boolean>();
  #presence: string | undefined;

  constructor(
    readonly gameId: string,
    private readonly time: GameTime,
    private readonly tracker: PresenceTracker,
  ) {}

  get size(): number {
    return this.#clients.size;
  }

  add(client: Client, missed: GameEvent[]): void {
    this.#seat(client);
    send([client], { type: 'events', gameId: this.gameId, events: missed, now: this.time.now() });
    if (this.#presence) client.sendText(this.#presence);
    else this.tracker.attend(this);
  }

  remove(client: Client): void {
    if (this.#clients.get(client)) this.tracker.count(this.gameId, -1);
    if (!this.#clients.delete(client) || this.size > 0) return;
    this.#presence = undefined;
    this.tracker.leave(this);
  }

  publish(events: GameEvent[], { keys, record }: GameLog): void {
    if (events.length === 0) return;
    const seated = keys.joiner !== this.keys?.joiner;
    const begun = (record.startedAt ?? 0) !== this.startedAt;
    this.seq = record.seq;
    this.startedAt = record.startedAt ?? 0;
    this.keys = keys;
    if (seated)
      for (const client of this.#clients.keys())
        if (seatOf(keys, client.principal) === 'joiner') this.#seat(client);
    if ((seated || begun) && this.size > 0) {
      // Absences count from the start. By the earlier presence, the game could be claimed at once.
      this.#presence = undefined;
      this.tracker.attend(this);
    }
    const { gameId } = this;
    send(this.#clients.keys(), { type: 'events', gameId, events, now: this.time.now() });
  }

  showPresence(presence: Presence): void {
    const json = JSON.stringify({ type: 'presence', gameId: this.gameId, presence });
    if (json === this.#presence || this.size === 0) return;
    this.#presence = json;
    for (const client of this.#clients.keys()) client.sendText(json);
  }

  #seat(client: Client): void {
    const seat = this.keys && seatOf(this.keys, client.principal);
    const change = Number(!seat) - Number(this.#clients.get(client) ?? false);
    this.#clients.set(client, !seat);
    if (change !== 0) this.tracker.count(this.gameId, change);
    if (seat) send([client], { type: 'seat', gameId: this.gameId, seat });
  }
}
