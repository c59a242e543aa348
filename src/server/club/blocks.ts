import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Holding } from '../platform/holding.ts';
import { randomId } from '../platform/ids.ts';
import type { Db, Tables } from '../platform/storage/schema.ts';

export function blocksBy(db: Db, keys: readonly string[]): Promise<Tables['blocks'][]> {
  return db
    .selectFrom('blocks')
    .selectAll()
    .where('blocker_key', 'in', keys)
    .orderBy('name')
    .execute();
}

/** Whether either has blocked the other. */
export async function areApart(
  db: Db,
  keys: readonly string[],
  otherKey: string,
): Promise<boolean> {
  const blocks = db.selectFrom('blocks').select('id');
  const own = blocks.where('blocker_key', 'in', keys).where('blocked_key', '=', otherKey);
  const others = blocks.where('blocked_key', 'in', keys).where('blocker_key', '=', otherKey);
  return (await own.unionAll(others).execute()).length > 0;
}

export async function block(
  transaction: Db,
  blockerKey: string,
  { key, name }: { readonly key: string; readonly name: string },
): Promise<void> {
  if ((await blocksBy(transaction, [blockerKey])).length >= CLUB_TERMS.mostBlocks)
    throw new Refusal('too-many-blocks', `the limit is ${CLUB_TERMS.mostBlocks}`);
  await transaction
    .insertInto('blocks')
    .values({ id: randomId(), blocker_key: blockerKey, blocked_key: key, name })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Returns the key of whoever was blocked. */
export async function unblock(
  transaction: Db,
  keys: readonly string[],
  id: string,
): Promise<string | undefined> {
  const own = transaction.deleteFrom('blocks').where('blocker_key', 'in', keys);
  return (await own.where('id', '=', id).returning('blocked_key').executeTakeFirst())?.blocked_key;
}

export const blocksHolding: Holding = {
  exported: async (db, key) => ({ blocked: (await blocksBy(db, [key])).map(({ name }) => name) }),
  async renamed(_storage, transaction, key, name) {
    await transaction.updateTable('blocks').set({ name }).where('blocked_key', '=', key).execute();
  },
  async deleted(_storage, transaction, key) {
    for (const column of ['blocker_key', 'blocked_key'] as const)
      await transaction.deleteFrom('blocks').where(column, '=', key).execute();
  },
};
