import {
  LEAVE_DAYS_A_YEAR,
  type Leave,
  leaveWithin,
  type OwnLeave,
} from '../../protocol/club/leave.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { DAY_MS, MINUTE_MS } from '../../protocol/terms.ts';
import type { Db, Holding, Tables, Transaction } from '../platform/index.ts';

/** A leave that is ended within this time was a slip of the finger, and is as if never taken. */
const SLIP_MS = MINUTE_MS;

/** A day that has begun counts. */
function daysOf({ since, until }: Tables['leaves']): number {
  return Math.ceil((until - since) / DAY_MS);
}

function rowsOf(db: Db, key: string): Promise<Tables['leaves'][]> {
  return db.all('leaves', { player_key: key }, 'since');
}

export const holding: Holding = {
  exported: async (db, key) => ({
    leave: (await rowsOf(db, key)).map((row) => ({ date: row.began_wall, days: daysOf(row) })),
  }),
  deleted: (transaction, key) => transaction.delete('leaves', { player_key: key }),
};

/** Those that end after `time`. */
export async function leavesAfter(db: Db, key: string, time: number): Promise<Leave[]> {
  const rows = await rowsOf(db, key);
  return rows
    .filter(({ until }) => until > time)
    .map(({ since, until }) => ({ from: since, until }));
}

export async function leaveBetween(
  db: Db,
  key: string,
  from: number,
  until: number,
): Promise<number> {
  return leaveWithin(await leavesAfter(db, key, from), from, until);
}

/** A leave counts for the year in which it begins. */
export async function ownLeave(db: Db, key: string, now: number): Promise<OwnLeave> {
  const newYear = Date.UTC(new Date().getUTCFullYear(), 0);
  const thisYear = (await rowsOf(db, key)).filter(({ began_wall }) => began_wall >= newYear);
  const daysLeft = thisYear.reduce((left, row) => left - daysOf(row), LEAVE_DAYS_A_YEAR);
  return { daysLeft, current: (await leavesAfter(db, key, now))[0] };
}

/** Ends the present leave, and gives back its days that have not begun. */
export async function endLeave(transaction: Transaction, key: string, now: number): Promise<void> {
  const slip = transaction.deleteFrom('leaves').where('player_key', '=', key);
  await slip.where('since', '>', now - SLIP_MS).execute();
  const own = transaction.updateTable('leaves').where('player_key', '=', key);
  await own.where('until', '>', now).set({ until: now }).execute();
}

/** Asking again during a leave changes nothing, so a second tap costs no days. */
export async function beginLeave(
  transaction: Transaction,
  key: string,
  days: number,
  now: number,
): Promise<void> {
  const { daysLeft, current } = await ownLeave(transaction, key, now);
  if (current) return;
  if (days > daysLeft) throw new Refusal('too-much-leave', `days left: ${daysLeft}`);
  const row = { player_key: key, since: now, until: now + days * DAY_MS, began_wall: Date.now() };
  await transaction.insert('leaves', row);
}
