import type { Presence } from '../../protocol/messages.ts';
import { Groups, giveWay, INSTANCE_TIMEOUT_MS, type Platform, Queue } from '../platform/index.ts';
import type { SeatKeys } from './store/heads.ts';
import {
  lastHeard,
  type PresenceStore,
  type ReportedCount,
  type SocketCount,
} from './store/presence-store.ts';

// Long enough to gather a crowd of arrivals into one write, too short for anyone to notice.
const GATHER_MS = 50;
const GAMES_AT_ONCE = 150;

/** A game whose watchers are shown who is there. */
export interface Attended {
  readonly gameId: string;
  readonly keys: SeatKeys | undefined;
  readonly startedAt: number;
  showPresence(presence: Presence): void;
}

function countedIn({ gameId, keys }: Attended): string[] {
  return [gameId, keys?.creator, keys?.joiner].filter((id) => id !== undefined);
}

/**
 * Who is connected, on any instance. A player's sockets are counted under their key, whatever they
 * look at, and spectators' under the game's id.
 */
export class PresenceTracker {
  readonly #sockets = new Map<string, number>();
  readonly #unreported = new Map<string, SocketCount>();
  readonly #concerned = new Groups<string, Attended>();
  readonly #stale = new Set<Attended>();
  #timer: NodeJS.Timeout | undefined;
  readonly #flushes = new Queue();
  #closed = false;

  constructor(
    private readonly store: PresenceStore,
    private readonly platform: Platform,
  ) {}

  count(id: string, change: number): void {
    const sockets = (this.#sockets.get(id) ?? 0) + change;
    if (sockets > 0) this.#sockets.set(id, sockets);
    else this.#sockets.delete(id);
    this.#unreported.set(id, { id, sockets, changedAt: this.platform.time.now() });
    this.refresh(id);
    this.#schedule();
  }

  /** Shows the game's presence soon, and whenever it changes. */
  attend(game: Attended): void {
    for (const id of countedIn(game)) this.#concerned.add(id, game);
    this.refresh(game.gameId);
  }

  leave(game: Attended): void {
    for (const id of countedIn(game)) this.#concerned.delete(id, game);
    this.#stale.delete(game);
  }

  /** The count of this key or game may have changed. */
  refresh(id: string): void {
    for (const game of this.#concerned.get(id)) this.#stale.add(game);
    if (this.#stale.size > 0) this.#schedule();
  }

  refreshAll(): void {
    for (const id of this.#concerned.keys()) this.refresh(id);
  }

  /** Other instances forget the sockets of one that was cut off from the database for long. */
  async reportAgainIfForgotten(): Promise<void> {
    if ((await this.store.countOwn()) >= this.#sockets.size) return;
    for (const id of [...this.#sockets.keys()]) this.count(id, 0);
  }

  /** As it is now, to judge a claim by. */
  async read(game: Attended): Promise<Presence> {
    await this.flush();
    return this.#presenceOf(game, await this.store.socketsOf(countedIn(game)));
  }

  async absentOf(keys: readonly string[]): Promise<string[]> {
    const elsewhere = keys.filter((key) => !this.#sockets.has(key));
    const counts = await this.store.socketsOf(elsewhere);
    return elsewhere.filter((key) => this.#liveSockets(counts.get(key)) === 0);
  }

  /** What fails here is kept for the next flush. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#flushes.run(() => this.#write().then(() => this.#show()));
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.flush();
  }

  #schedule(): void {
    if (this.#closed) return;
    this.#timer ??= setTimeout(() => void this.flush().catch(this.platform.report), GATHER_MS);
  }

  async #write(): Promise<void> {
    const counts = [...this.#unreported.values()];
    await this.store.reportSockets(counts);
    for (const count of counts)
      if (this.#unreported.get(count.id) === count) this.#unreported.delete(count.id);
  }

  async #show(): Promise<void> {
    const stale = [...this.#stale];
    for (let start = 0; start < stale.length; start += GAMES_AT_ONCE) {
      if (start > 0) await giveWay();
      const games = stale
        .slice(start, start + GAMES_AT_ONCE)
        .filter((game) => this.#stale.delete(game));
      try {
        const counts = await this.store.socketsOf(games.flatMap(countedIn));
        for (const game of games) game.showPresence(this.#presenceOf(game, counts));
      } catch (error) {
        for (const game of games) this.#stale.add(game);
        throw error;
      }
    }
  }

  #liveSockets(counts: Iterable<ReportedCount>): number {
    const aliveSince = this.platform.time.now() - INSTANCE_TIMEOUT_MS;
    return [...counts]
      .filter(({ instanceSeenAt }) => instanceSeenAt > aliveSince)
      .reduce((sum, { sockets }) => sum + sockets, 0);
  }

  #presenceOf(
    { gameId, keys, startedAt }: Attended,
    all: Groups<string | undefined, ReportedCount>,
  ): Presence {
    const socketsOf = (id: string | undefined): number => this.#liveSockets(all.get(id));
    const attendanceOf = (key: string | undefined): Presence['creator'] => {
      if (socketsOf(key) > 0) return { here: true };
      const goneAt = Math.max(startedAt, ...[...all.get(key)].map(lastHeard));
      return { here: false, claimAt: goneAt + this.platform.limits.claimAfterMs };
    };
    return {
      creator: attendanceOf(keys?.creator),
      joiner: attendanceOf(keys?.joiner),
      spectators: socketsOf(gameId),
    };
  }
}
