import { SECOND_MS } from '../../../protocol/terms.ts';
import { randomId } from '../ids.ts';
import type { Storage } from '../storage/storage.ts';
import { beat, OUTAGE_MS } from './heartbeat.ts';

/**
 * The time that clocks, deadlines and absences are measured in. It lives in the database and
 * advances only with heartbeats, so all instances agree on it and downtime is charged to nobody.
 */
export class GameTime {
  readonly instanceId = randomId();
  /** The instances that were alive at the last heartbeat. */
  instances: readonly string[] = [];
  #atBeat = 0;
  #graceMs = 0;
  #beatAt = Number.NEGATIVE_INFINITY;
  #beating: Promise<void> | undefined;

  constructor(private readonly storage: Storage) {}

  get isFresh(): boolean {
    return this.#sinceBeat() <= OUTAGE_MS;
  }

  /** Good enough to show. To judge a game by, use `confirmedNow`. */
  now(): number {
    const runMs = Math.min(this.#sinceBeat(), OUTAGE_MS) - this.#graceMs;
    return this.#atBeat + Math.max(0, Math.round(runMs));
  }

  /** For a client: the time, and if it stands still, when to ask again. */
  reading(): { now: number; pausedMs?: number } {
    if (!this.isFresh) return { now: this.#atBeat, pausedMs: SECOND_MS };
    const pausedMs = Math.ceil(this.#graceMs - this.#sinceBeat());
    return { now: this.now(), pausedMs: pausedMs > 0 ? pausedMs : undefined };
  }

  /** After a silence only the database knows whether time has gone on. */
  async confirmedNow(): Promise<number> {
    if (!this.isFresh) await this.beat();
    return this.now();
  }

  beat(afterDowntime = false): Promise<void> {
    this.#beating ??= beat(this.storage, this.instanceId, afterDowntime)
      .then(({ gameTime, graceMs, instances }) => {
        this.#atBeat = gameTime;
        this.#graceMs = graceMs;
        this.#beatAt = performance.now();
        this.instances = instances;
      })
      .finally(() => {
        this.#beating = undefined;
      });
    return this.#beating;
  }

  #sinceBeat(): number {
    return performance.now() - this.#beatAt;
  }
}
