import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { seatOfSide, turnOf } from '../../protocol/record.ts';
import { deadlineOf } from '../../protocol/rights.ts';
import { waitsFor } from '../../protocol/summary.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS, TERMS } from '../../protocol/terms.ts';
import { sessionsOf } from '../accounts/sessions.ts';
import type { Games } from '../games/games.ts';
import { leaveBetween } from '../leave/ledger.ts';
import { causeOf } from '../platform/cause.ts';
import type { Platform } from '../platform/platform.ts';
import { isPushService } from './hosts.ts';
import { warningMs } from './news.ts';
import { type Letter, POST_TIMEOUT_MS, post } from './post.ts';
import type { Queued } from './queue.ts';
import { serverKeys, unsubscribe } from './subscriptions.ts';
import { languageOf, wordsFor } from './wording.ts';

const AT_ONCE = 100;
/** An entry is left to the instance that took it for this long, in which it may have died. */
const LEASE_MS = 2 * POST_TIMEOUT_MS;
/** With pauses that double from the first, these last about a day. */
const MOST_TRIES = 15;
const FIRST_PAUSE_MS = 3 * SECOND_MS;
const LONGEST_PAUSE_MS = 7 * DAY_MS;
const CLOSING_MS = 2 * SECOND_MS;

/** The game time at which to look at an entry again; nothing if it is done with. */
type Again = number | undefined;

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
    const letter = await this.#compose(entry);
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

  async #compose(entry: Queued): Promise<Letter | Again> {
    const { storage, time } = this.platform;
    const { endpoint, player_key, game_id: gameId, seat } = entry;
    const ofBrowser = storage.db.selectFrom('push_subscriptions').where('endpoint', '=', endpoint);
    const holders = await ofBrowser.selectAll().execute();
    const to = holders.find((holder) => holder.player_key === player_key);
    if (!to || !isPushService(endpoint, this.addedHosts)) return undefined;
    if (
      to.session &&
      !(await sessionsOf(storage.db, player_key, to.session)).some(({ current }) => current)
    )
      return void (await storage.write((transaction) =>
        unsubscribe(transaction, { endpoint, player_key }),
      ));
    if (to.not_before > time.now()) return to.not_before;
    const game = (await this.games.head(gameId))?.summary;
    if (!game) return undefined;

    const leftMs = entry.kind === 'hurry' ? await this.#timeLeft(entry) : 0;
    if (leftMs === undefined) return undefined;
    const earlyMs = leftMs - warningMs(game.timing);
    // On leave the time left stays the same, however often it is looked at.
    if (earlyMs > SECOND_MS) return time.now() + Math.max(earlyMs, warningMs(game.timing) / 20);
    if (await this.games.isLooking(gameId, seat)) return undefined;

    const language = languageOf(to.language);
    const [title, body] = wordsFor({ ...entry, leftMs }, game, language);
    const waiting = await this.#countWaiting(holders.map((holder) => holder.player_key));
    const message = { title, body, language, gameId, url: `#/online/${gameId}`, waiting };
    const keepMs = game.timing.kind === 'clock' ? 30 * MINUTE_MS : TERMS.mostDays * DAY_MS;
    return { to, from: await serverKeys(storage), message, keepMs };
  }

  /** Nothing if the player's time does not run. */
  async #timeLeft({ game_id, player_key, seat }: Queued): Promise<number | undefined> {
    const { storage, time } = this.platform;
    const record = await this.games.record(game_id);
    const deadline = record && deadlineOf(record);
    if (!record || deadline === undefined || seatOfSide(record, turnOf(record)) !== seat)
      return undefined;
    const now = time.now();
    const byDays = record.challenge.timing.kind === 'days';
    const leaveMs = byDays
      ? await leaveBetween(storage.db, player_key, record.positionSince.at, now)
      : 0;
    return Math.max(0, deadline + leaveMs - now);
  }

  async #countWaiting(keys: readonly string[]): Promise<number> {
    return (await this.games.headsOf(keys)).filter((head) =>
      waitsFor(head.summary, keys.includes(head.keys.creator) ? 'creator' : 'joiner'),
    ).length;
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
