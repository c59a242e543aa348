import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS, SECOND_MS } from '../../protocol/terms.ts';
import type { Games } from '../games/games.ts';
import { causeOf } from '../platform/cause.ts';
import type { Platform } from '../platform/platform.ts';
import { type Again, compose } from './compose.ts';
import { isPushService } from './hosts.ts';
import { type Letter, POST_TIMEOUT_MS, post } from './post.ts';
import type { Queued } from './queue.ts';
import { unsubscribe } from './subscriptions.ts';

const AT_ONCE = 100;
/** An entry is left to the instance that took it for this long, in which it may have died. */
const LEASE_MS = 2 * POST_TIMEOUT_MS;
/** With pauses that double from the first, these last about a day. */
const MOST_TRIES = 15;
const FIRST_PAUSE_MS = 3 * SECOND_MS;
const LONGEST_PAUSE_MS = 7 * DAY_MS;
const CLOSING_MS = 2 * SECOND_MS;

/** Sends what is due, apart from all that players wait for. */
export class Courier {
  readonly #underWay = new Set<Promise<unknown>>();
  readonly #stop = new AbortController();

  constructor(
    private readonly platform: Platform,
    private readonly games: Games,
    private readonly addedHosts: readonly string[],
  ) {
    setMaxListeners(AT_ONCE, this.#stop.signal);
  }

  /** Returns once the sending has begun. */
  async sendDue(): Promise<void> {
    const { storage, time, report } = this.platform;
    const due = await storage.db
      .selectFrom('push_queue')
      .selectAll()
      .where('due', '<=', time.now())
      .orderBy('due')
      .limit(AT_ONCE - this.#underWay.size)
      .execute();
    let turn: Promise<unknown> = Promise.resolve();
    for (const entry of due) {
      // Encrypting takes milliseconds, so moves get a turn between any two.
      turn = turn.then(() => sleep(2));
      const task: Promise<unknown> = turn
        .then(() => this.#handle(entry))
        .catch(report)
        .finally(() => this.#underWay.delete(task));
      this.#underWay.add(task);
    }
  }

  async close(): Promise<void> {
    const timer = setTimeout(() => this.#stop.abort(), CLOSING_MS);
    await Promise.all(this.#underWay);
    clearTimeout(timer);
  }

  async #handle(entry: Queued): Promise<void> {
    const { storage, time } = this.platform;
    const { id, due, tries } = entry;
    const taken = await storage.write((transaction) =>
      transaction
        .updateTable('push_queue')
        .set({ due: time.now() + LEASE_MS })
        .where((is) => is.and({ id, due }))
        .returning('id')
        .executeTakeFirst(),
    );
    if (!taken) return;
    // The host may have withdrawn a service since the browser subscribed.
    const isAllowed = isPushService(entry.endpoint, this.addedHosts);
    const letter = isAllowed ? await compose(this.platform, this.games, entry) : undefined;
    const isLetter = typeof letter === 'object';
    const again = isLetter ? await this.#send(letter, tries) : letter;
    await storage.write(async (transaction) => {
      if (again === undefined)
        await transaction.deleteFrom('push_queue').where('id', '=', id).execute();
      else {
        const next = { due: Math.ceil(again), tries: tries + Number(isLetter) };
        await transaction.updateTable('push_queue').set(next).where('id', '=', id).execute();
      }
    });
  }

  /** Acts on the answer as RFC 8030 asks. */
  async #send(letter: Letter, tries: number): Promise<Again> {
    const { storage, time, log } = this.platform;
    const { endpoint } = letter.to;
    const service = new URL(endpoint).host;
    const receipt = await post(letter, this.#stop.signal).catch((error) =>
      log.warn({ service, cause: causeOf(error) }, 'A push service was not reached'),
    );
    const backoff = tries + 1 < MOST_TRIES ? time.now() + FIRST_PAUSE_MS * 2 ** tries : undefined;
    if (!receipt) return backoff;
    const { status, retryAfterMs } = receipt;
    if (status < 300) return undefined;
    if (status === 404 || status === 410)
      return void (await storage.write((transaction) => unsubscribe(transaction, { endpoint })));
    log.warn({ service, status }, 'A push service refused a message');
    if (status !== 429 && status < 500) return undefined;
    if (retryAfterMs === undefined) return backoff;
    const not_before = Math.ceil(time.now() + Math.min(retryAfterMs, LONGEST_PAUSE_MS));
    await storage.write((transaction) =>
      transaction
        .updateTable('push_subscriptions')
        .set({ not_before })
        .where('endpoint', '=', endpoint)
        .execute(),
    );
    return backoff && not_before;
  }
}
