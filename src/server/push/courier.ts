import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS, SECOND_MS } from '../../protocol/terms.ts';
import type { Games } from '../games/index.ts';
import { Background, causeOf, type Platform } from '../platform/index.ts';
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
  readonly #underWay: Background;
  readonly #stop = new AbortController();

  constructor(
    private readonly platform: Platform,
    private readonly games: Games,
  ) {
    this.#underWay = new Background(platform.report);
    setMaxListeners(AT_ONCE, this.#stop.signal);
  }

  /** Returns once the sending has begun. */
  async sendDue(): Promise<void> {
    const { storage, time } = this.platform;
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
      this.#underWay.add(turn.then(() => this.#handle(entry)));
    }
  }

  async close(): Promise<void> {
    const timer = setTimeout(() => this.#stop.abort(), CLOSING_MS);
    await this.#underWay.settled();
    clearTimeout(timer);
  }

  async #handle(entry: Queued): Promise<void> {
    const { storage, time, pushHosts } = this.platform;
    const { id, due, tries } = entry;
    const lease = { due: time.now() + LEASE_MS };
    if (!(await storage.write((db) => db.update('push_queue', { id, due }, lease)))) return;
    // The host may have withdrawn a service since the browser subscribed.
    const isAllowed = isPushService(entry.endpoint, pushHosts);
    const letter = isAllowed ? await compose(this.platform, this.games, entry) : undefined;
    const isLetter = typeof letter === 'object';
    const again = isLetter ? await this.#send(letter, tries) : letter;
    const next = again !== undefined && { due: Math.ceil(again), tries: tries + Number(isLetter) };
    await storage.write((db) =>
      next ? db.update('push_queue', { id }, next) : db.delete('push_queue', { id }),
    );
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
      return void (await storage.write((transaction) => unsubscribe(transaction, endpoint)));
    log.warn({ service, status }, 'A push service refused a message');
    if (status !== 429 && status < 500) return undefined;
    if (retryAfterMs === undefined) return backoff;
    const not_before = Math.ceil(time.now() + Math.min(retryAfterMs, LONGEST_PAUSE_MS));
    await storage.write((db) => db.update('push_subscriptions', { endpoint }, { not_before }));
    return backoff && not_before;
  }
}
