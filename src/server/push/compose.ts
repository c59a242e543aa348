import { type GameRecord, seatOfSide, turnOf } from '../../protocol/record.ts';
import { deadlineOf } from '../../protocol/rights.ts';
import { waitsFor } from '../../protocol/summary.ts';
import { DAY_MS, MINUTE_MS, SECOND_MS, TERMS } from '../../protocol/terms.ts';
import { sessionsOf } from '../accounts/index.ts';
import { type Games, gamesOf, storedGames } from '../games/index.ts';
import { leaveBetween } from '../leave/index.ts';
import type { Db, Platform, Tables } from '../platform/index.ts';
import { warningMs } from './news.ts';
import type { Letter } from './post.ts';
import type { Queued } from './queue.ts';
import { serverKeys, unsubscribe } from './subscriptions.ts';
import { languageOf, wordsFor } from './wording.ts';

/** The game time at which to look at an entry again; nothing if it is done with. */
export type Again = number | undefined;

async function isSignedOut(
  db: Db,
  { player_key, session }: Tables['push_subscriptions'],
): Promise<boolean> {
  return session !== null && !(await sessionsOf(db, player_key)).some(({ id }) => id === session);
}

/** Nothing if the player's time does not run. */
async function timeLeft(
  db: Db,
  { player_key, seat }: Queued,
  game: GameRecord,
  now: number,
): Promise<number | undefined> {
  const deadline = deadlineOf(game);
  if (deadline === undefined || seatOfSide(game, turnOf(game)) !== seat) return undefined;
  const byDays = game.challenge.timing.kind === 'days';
  const leaveMs = byDays ? await leaveBetween(db, player_key, game.positionSince.at, now) : 0;
  return Math.max(0, deadline + leaveMs - now);
}

async function countWaiting(db: Db, keys: readonly string[]): Promise<number> {
  return (await gamesOf(db, keys)).filter((head) =>
    waitsFor(head.summary, keys.includes(head.keys.creator) ? 'creator' : 'joiner'),
  ).length;
}

/** The message for an entry as things stand now, if it is to be sent now. */
export async function compose(
  { storage, time }: Platform,
  games: Games,
  entry: Queued,
): Promise<Letter | Again> {
  const { db } = storage;
  const { endpoint, player_key, game_id: gameId, seat, kind } = entry;
  const holders = await db.all('push_subscriptions', { endpoint });
  const to = holders.find((holder) => holder.player_key === player_key);
  if (!to) return undefined;
  if (await isSignedOut(db, to)) {
    await storage.write((transaction) => unsubscribe(transaction, endpoint, player_key));
    return undefined;
  }
  if (to.not_before > time.now()) return to.not_before;
  // A warning may yet prove early, and be due once the player has left.
  const isLooking = await games.isLooking(gameId, seat);
  const game = isLooking && kind !== 'hurry' ? undefined : await storedGames(db).record(gameId);
  if (!game) return undefined;

  const { timing } = game.challenge;
  const leftMs = kind === 'hurry' ? await timeLeft(db, entry, game, time.now()) : 0;
  if (leftMs === undefined) return undefined;
  const earlyMs = leftMs - warningMs(timing);
  // On leave the time left stays the same, however often it is looked at.
  if (earlyMs > SECOND_MS) return time.now() + Math.max(earlyMs, warningMs(timing) / 20);
  if (isLooking) return undefined;

  const language = languageOf(to.language);
  const [title, body] = wordsFor({ kind, seat, leftMs }, game, language);
  const keys = holders.map((holder) => holder.player_key);
  const waiting = await countWaiting(db, keys);
  const message = { title, body, language, gameId, url: `#/online/${gameId}`, waiting };
  const keepMs = timing.kind === 'clock' ? 30 * MINUTE_MS : TERMS.mostDays * DAY_MS;
  return { to, from: await serverKeys(storage), message, keepMs };
}
