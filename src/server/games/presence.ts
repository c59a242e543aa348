import type { Seat } from '../../protocol/events.ts';
import type { Presence } from '../../protocol/messages.ts';
import type { GameTime } from '../platform/time/game-time.ts';
import { INSTANCE_TIMEOUT_MS } from '../platform/time/heartbeat.ts';
import type { Audience } from './audience.ts';
import type { PresenceStore, ReportedCount, SocketCount } from './store/presence-store.ts';
import type { Attendee } from './store/tables.ts';

// Long enough to gather a crowd of arrivals into one write, too short for anyone to notice.
const GATHER_MS = 50;

interface PresenceServices {
  readonly store: PresenceStore;
  readonly time: GameTime;
  readonly claimAfterMs: number;
  audienceOf(gameId: string): Audience | undefined;
  onFailure(error: unknown): void;
}

/** Who is connected to each game, on any instance. */
export class PresenceTracker {
  readonly #unreported = new Map<string, SocketCount>();
  readonly #stale = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #flushed: Promise<void> = Promise.resolve();
  #closed = false;

  constructor(private readonly services: PresenceServices) {}

  report(gameId: string, attendee: Attendee, sockets: number): void {
    const changedAt = this.services.time.now();
    this.#unreported.set(`${gameId} ${attendee}`, { gameId, attendee, sockets, changedAt });
    this.refresh(gameId);
  }

  /** Soon reads the game's presence again, and shows it if it has changed. */
  refresh(gameId: string): void {
    this.#stale.add(gameId);
    if (this.#closed) return;
    this.#timer ??= setTimeout(() => void this.flush().catch(this.services.onFailure), GATHER_MS);
  }

  /** As it is now, to judge a claim by. */
  async read({ gameId, startedAt }: Audience): Promise<Presence> {
    await this.flush();
    const counts = await this.services.store.socketsOn([gameId]);
    return this.#presenceOf(counts.get(gameId) ?? [], startedAt);
  }

  /** What fails here is kept for the next flush. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const run = (): Promise<void> => this.#write().then(() => this.#show());
    this.#flushed = this.#flushed.then(run, run);
    return this.#flushed;
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.flush();
  }

  async #write(): Promise<void> {
    const entries = [...this.#unreported];
    await this.services.store.reportSockets(entries.map(([, count]) => count));
    for (const [key, count] of entries)
      if (this.#unreported.get(key) === count) this.#unreported.delete(key);
  }

  async #show(): Promise<void> {
    const { store, audienceOf } = this.services;
    const gameIds = [...this.#stale].filter((id) => audienceOf(id));
    this.#stale.clear();
    try {
      for (const [gameId, counts] of await store.socketsOn(gameIds)) {
        const audience = audienceOf(gameId);
        audience?.showPresence(this.#presenceOf(counts, audience.startedAt));
      }
    } catch (error) {
      for (const id of gameIds) this.#stale.add(id);
      throw error;
    }
  }

  #presenceOf(counts: readonly ReportedCount[], startedAt: number): Presence {
    const aliveSince = this.services.time.now() - INSTANCE_TIMEOUT_MS;
    const socketsOf = (attendee: Attendee): number =>
      counts
        .filter((count) => count.attendee === attendee && count.instanceSeenAt > aliveSince)
        .reduce((sum, { sockets }) => sum + sockets, 0);
    const attendanceOf = (seat: Seat): Presence[Seat] => {
      if (socketsOf(seat) > 0) return { here: true };
      const departures = counts
        .filter(({ attendee }) => attendee === seat)
        .map((count) => (count.sockets > 0 ? count.instanceSeenAt : count.changedAt));
      return {
        here: false,
        claimAt: Math.max(startedAt, ...departures) + this.services.claimAfterMs,
      };
    };
    return {
      creator: attendanceOf('creator'),
      joiner: attendanceOf('joiner'),
      spectators: socketsOf('spectator'),
    };
  }
}
