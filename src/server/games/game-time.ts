import { type InstanceStore, OUTAGE_MS } from '../platform/storage/instance-store.ts';

/**
 * The time that clocks, deadlines and absences are measured in. It lives in the database and
 * advances only with heartbeats, so all instances agree on it and downtime is charged to nobody.
 */
export class GameTime {
  /** The instances that were alive at the last heartbeat. */
  instances: readonly string[] = [];
  #atBeat = 0;
  #beatAt = Number.NEGATIVE_INFINITY;
  #beating: Promise<void> | undefined;

  constructor(private readonly store: InstanceStore) {}

  /** Good enough to show. To judge a game by, use `confirmedNow`. */
  now(): number {
    return this.#atBeat + Math.round(Math.min(this.#sinceBeat(), OUTAGE_MS));
  }

  /** After a silence only the database knows whether time has gone on. */
  async confirmedNow(): Promise<number> {
    if (this.#sinceBeat() > OUTAGE_MS) await this.beat();
    return this.now();
  }

  beat(afterDowntime = false): Promise<void> {
    this.#beating ??= this.store
      .beat(afterDowntime)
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
