import type { FastifyBaseLogger } from 'fastify';
import { Refusal } from '../../protocol/refusal.ts';
import type { Credentials, Principal } from './client.ts';
import { causeOf } from './errors.ts';
import { guestKeyOf, randomId } from './ids.ts';
import { Limiter } from './limiter.ts';
import { type Limits, type RateName, ratesUnder } from './limits.ts';
import { isDatabaseFailure } from './storage/failures.ts';
import type { Storage, Transaction } from './storage/storage.ts';
import type { Subject } from './subject.ts';
import { GameTime } from './time/game-time.ts';
import { Topics } from './topics.ts';

const TICK_MS = 1000;

/** Has the key's sockets on every instance reconnect, and so be identified anew. */
export function disconnect(transaction: Transaction, key: string): Promise<void> {
  return transaction.announce({ about: 'disconnect', id: key });
}

/** What every subject stands on, and the chores that keep them in step with the database. */
export class Platform {
  readonly time: GameTime;

  readonly limiter: Limiter<RateName>;
  readonly subjects: Subject[];
  /** Why the database last failed, until a tick has passed without failure. */
  failure: string | undefined;
  #mustResync = false;
  #lastFault = '';
  #ticker: NodeJS.Timeout | undefined;
  #ticking: Promise<void> | undefined;

  constructor(
    readonly storage: Storage,
    readonly limits: Limits,
    readonly log: FastifyBaseLogger,
    /** The address that players see, ending in a slash. */
    readonly publicUrl?: string,
    /** Push services beside the browsers' own, each as `URL.host` has it. */
    readonly pushHosts: readonly string[] = [],
  ) {
    this.time = new GameTime(storage);

    this.limiter = new Limiter(storage, ratesUnder(limits));
    this.subjects = [new Topics(this), this.limiter];
  }

  async start(): Promise<void> {
    await this.time.beat(!(await this.storage.backend.othersAreRunning()));
    await this.storage.listen(() => {
      this.#mustResync = true;
    });
    for (const subject of this.subjects) await subject.start?.();
    this.#ticker = setInterval(() => {
      // The heartbeat does not wait for the chores: if it were late, game time would stop.
      const beat = this.time.beat().catch(this.report);
      this.#ticking ??= beat.then(async () => {
        await this.#tick();
        this.#ticking = undefined;
      });
    }, TICK_MS);
  }

  /** Without a secret, the guest is one who holds nothing. */
  async identify(credentials: Credentials): Promise<Principal> {
    const principal = await this.#identifyOne(credentials);
    const otherKeys = [...principal.otherKeys];
    for (const secret of credentials.formerSecrets ?? []) {
      const { key } = await this.#identifyOne({ secret });
      if (key !== principal.key && !otherKeys.includes(key)) otherKeys.push(key);
    }
    return { ...principal, otherKeys };
  }

  /** Takes note of an error, and returns what to tell whoever asked. */
  readonly report = (error: unknown): Refusal => {
    if (error instanceof Refusal) return error;
    const cause = causeOf(error);
    if (!isDatabaseFailure(error)) {
      const stack = error instanceof Error ? error.stack : undefined;
      if (cause !== this.#lastFault) this.log.error({ cause, stack }, 'The server has a fault');
      this.#lastFault = cause;
      return new Refusal('server-error');
    }
    if (cause !== this.failure) this.log.error({ cause }, 'The database failed');
    this.failure = cause;
    // A commit that seemed to fail may have happened, so everything is read again afterwards.
    this.#mustResync = true;
    return new Refusal('unavailable');
  };

  async close(): Promise<void> {
    clearInterval(this.#ticker);
    await this.#ticking;
    for (const subject of this.subjects.toReversed()) await subject.close?.().catch(this.report);
  }

  async #identifyOne(credentials: Credentials): Promise<Principal> {
    const { secret = randomId(), bot = false } = credentials;
    const guest = { key: guestKeyOf(secret), otherKeys: [], bot };
    for (const subject of this.subjects) {
      const principal = await subject.identify?.(credentials, guest);
      if (principal) return principal;
    }
    return guest;
  }

  async #tick(): Promise<void> {
    const resync = this.#mustResync;
    this.#mustResync = false;
    for (const subject of this.subjects) {
      if (resync) await subject.resync?.().catch(this.report);
      await subject.tick?.().catch(this.report);
    }
    if (this.failure === undefined || this.#mustResync || !this.time.isFresh) return;
    this.failure = undefined;
    this.log.info('The database works again');
  }
}
