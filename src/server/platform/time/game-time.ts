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
  #beatAt = Number.NEGATIVE_INFINITY;
  #beating: Promise<void> | undefined;

  constructor(private readonly storage: Storage) {}

  get isFresh(): boolean {
    return this.#sinceBeat() <= OUTAGE_MS;
  }

  /** Good enough to show. To judge a game by, use `confirmedNow`. */
  now(): number {
    return this.#atBeat + Math.round(Math.min(this.#sinceBeat(), OUTAGE_MS));
  }

  /** After a silence only the database knows whether time has gone on. */
  async confirmedNow(): Promise<number> {
    if (!this.isFresh) await this.beat();
    return this.now();
  }

  beat(afterDowntime = false): Promise<void> {
    this.#beating ??= beat(this.storage, this.instanceId, afterDowntime)
      .then(({ gameTime, instances }) => {
        this.#atBeat = gameTime;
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
