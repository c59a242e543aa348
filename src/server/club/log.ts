import type { Act } from '../../protocol/club/moderation.ts';
import { CLUB_TERMS, NO_NAME } from '../../protocol/club/terms.ts';
import type { Holding } from '../platform/holding.ts';
import type { Db, Tables } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';

/** In place of an admin's key, for what is done from the command line. */
export const HOST = '';

interface Concerning {
  readonly key?: string;
  readonly name?: string;
  readonly detail?: string;
}

/** Call it last in the transaction of the act: its lock comes after all others. */
export async function logAct(
  storage: Storage,
  transaction: Db,
  adminKey: string,
  act: Act,
  { key = '', name = '', detail = '' }: Concerning = {},
): Promise<void> {
  await storage.lock(transaction, 'admin log');
  const [last] = await actsBefore(transaction, undefined, 1);
  const number = (last?.number ?? 0) + 1;
  await transaction
    .insertInto('admin_log')
    .values({ number, act, admin_key: adminKey, player_key: key, name, detail, wall: Date.now() })
    .execute();
}

/** Newest first. */
export function actsBefore(
  db: Db,
  number?: number,
  most: number = CLUB_TERMS.adminPage,
): Promise<Tables['admin_log'][]> {
  const newest = db.selectFrom('admin_log').selectAll().orderBy('number', 'desc').limit(most);
  return (number === undefined ? newest : newest.where('number', '<', number)).execute();
}

/** The log keeps that something was done, but not to whom or what they had written. */
export const logHolding: Holding = {
  exported: async (db, key) => ({
    moderation: await db
      .selectFrom('admin_log')
      .select(['act', 'detail', 'wall as date'])
      .where('player_key', '=', key)
      .where('act', '!=', 'close-report')
      .orderBy('number')
      .execute(),
  }),
  async deleted(_storage, transaction, key) {
    const about = transaction.updateTable('admin_log').where('player_key', '=', key);
    await about.set({ name: NO_NAME, detail: '' }).execute();
  },
};
