import type { GameTime } from '../platform/index.ts';
import type { LogReader } from './store/log-reader.ts';

const HORIZON_MS = 2500;

/**
 * Ends games on time whether or not they are in memory. Every instance looks a little ahead in the
 * stored deadlines and sets a timer for each, so no game depends on one instance.
 */
export class Deadlines {
  readonly #timers = new Map<string, NodeJS.Timeout>();
  #closed = false;

  constructor(
    private readonly reader: LogReader,
    private readonly time: GameTime,
    private readonly onDue: (gameId: string) => void,
  ) {}

  async lookAhead(): Promise<void> {
    for (const { id, deadline } of await this.reader.deadlinesUntil(this.time.now() + HORIZON_MS))
      this.set(id, deadline);
  }

  set(gameId: string, deadline: number | undefined): void {
    clearTimeout(this.#timers.get(gameId));
    this.#timers.delete(gameId);
    const wait = (deadline ?? Number.POSITIVE_INFINITY) - this.time.now();
    if (wait > HORIZON_MS || this.#closed) return;
    const fire = (): void => {
      this.#timers.delete(gameId);
      // A heartbeat may have set game time back a little since the timer was set.
      if (this.time.now() < (deadline ?? 0)) this.set(gameId, deadline);
      else this.onDue(gameId);
    };
    this.#timers.set(gameId, setTimeout(fire, Math.max(1, wait)));
  }

  close(): void {
    this.#closed = true;
    for (const timer of this.#timers.values()) clearTimeout(timer);
  }
}
