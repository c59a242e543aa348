import type { GameEvent, Seat } from '../../protocol/events.ts';
import type { Presence } from '../../protocol/messages.ts';
import { type Client, type GameTime, send } from '../platform/index.ts';
import type { GameLog } from './game-log.ts';
import { seatOf } from './new-game.ts';
import type { Attended, PresenceTracker } from './presence.ts';
import type { SeatKeys } from './store/heads.ts';

/** What the sockets are counted under on which a seat's player has the game before their eyes. */
export function lookersId(gameId: string, seat: Seat): string {
  return `${gameId} ${seat}`;
}

/** The sockets of this instance that watch one game, players' included. */
export class Audience implements Attended {
  /** The last event that they have been sent. */
  seq = 0;
  startedAt = 0;
  keys: SeatKeys | undefined;
  /** Whether each has the game in the background, and what it is counted under. */
  readonly #clients = new Map<Client, { background: boolean; countedAs?: string }>();
  #presence: string | undefined;

  constructor(
    readonly gameId: string,
    private readonly time: GameTime,
    private readonly tracker: PresenceTracker,
  ) {}

  get size(): number {
    return this.#clients.size;
  }

  add(client: Client, missed: GameEvent[], background = false): void {
    this.#seat(client, background);
    send([client], { type: 'events', gameId: this.gameId, events: missed, now: this.time.now() });
    if (this.#presence) client.sendText(this.#presence);
    else this.tracker.attend(this);
  }

  remove(client: Client): void {
    this.#uncount(client);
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
      for (const [client, { background }] of this.#clients)
        if (seatOf(keys, client.principal) === 'joiner') this.#seat(client, background);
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

  #uncount(client: Client): void {
    const countedAs = this.#clients.get(client)?.countedAs;
    if (countedAs) this.tracker.count(countedAs, -1);
  }

  #seat(client: Client, background: boolean): void {
    const seat = this.keys && seatOf(this.keys, client.principal);
    const asPlayer = seat && !background ? lookersId(this.gameId, seat) : undefined;
    const countedAs = seat ? asPlayer : this.gameId;
    this.#uncount(client);
    this.#clients.set(client, { background, countedAs });
    if (countedAs) this.tracker.count(countedAs, 1);
    if (seat) send([client], { type: 'seat', gameId: this.gameId, seat });
  }
}
