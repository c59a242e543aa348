import type { Act } from '../../protocol/club/moderation.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import type { Db, Tables, Transaction } from '../platform/index.ts';

/** In place of an admin's key, for what is done from the command line. */
export const HOST = '';

/** Call it last in the transaction of the act: its lock comes after all others. */
export async function logAct(
  transaction: Transaction,
  adminKey: string,
  act: Act,
  { key = '', name = '', detail = '' } = {},
): Promise<void> {
  await transaction.lock('admin log');
  const [last] = await actsBefore(transaction, undefined, 1);
  const number = (last?.number ?? 0) + 1;
  const entry = { number, act, admin_key: adminKey, player_key: key, name, detail };
  await transaction.insert('admin_log', { ...entry, wall: Date.now() });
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
