import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { type Db, randomId, type Tables, type Transaction } from '../platform/index.ts';

export function blocksBy(db: Db, keys: readonly string[]): Promise<Tables['blocks'][]> {
  return db.all('blocks', { blocker_key: keys }, 'name');
}

/** Whether either has blocked the other. */
export async function areApart(
  db: Db,
  keys: readonly string[],
  otherKey: string,
): Promise<boolean> {
  const own = await db.one('blocks', { blocker_key: keys, blocked_key: otherKey });
  return Boolean(own ?? (await db.one('blocks', { blocker_key: otherKey, blocked_key: keys })));
}

export async function block(
  transaction: Transaction,
  blockerKey: string,
  { key, name }: { readonly key: string; readonly name: string },
): Promise<void> {
  if ((await blocksBy(transaction, [blockerKey])).length >= CLUB_TERMS.mostBlocks)
    throw new Refusal('too-many-blocks', `the limit is ${CLUB_TERMS.mostBlocks}`);
  const row = { id: randomId(), blocker_key: blockerKey, blocked_key: key, name };
  await transaction.upsert('blocks', ['blocker_key', 'blocked_key'], row, []);
}

/** Returns the key of whoever was blocked. */
export async function unblock(
  transaction: Transaction,
  keys: readonly string[],
  id: string,
): Promise<string | undefined> {
  const own = transaction.deleteFrom('blocks').where('blocker_key', 'in', keys);
  return (await own.where('id', '=', id).returning('blocked_key').executeTakeFirst())?.blocked_key;
}
