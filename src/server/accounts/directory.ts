import { isAccountName, nameKeyOf } from '../../protocol/club/names.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Db } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';
import type { Account } from './tables.ts';

/** What the app calls those who give no name, and an organiser. */
const RESERVED = new Set(['Guest', 'Gast', 'Organiser', 'Turnierleitung'].map(nameKeyOf));

/** Open or closed. The name may be typed in any way that looks like it. */
export function accountNamed(db: Db, name: string): Promise<Account | undefined> {
  const query = db.selectFrom('accounts').selectAll();
  return query.where('name_key', '=', nameKeyOf(name)).executeTakeFirst();
}

/** The account that a guest of this name could be taken for, as in "Anna (1650)" or "BOT Anna". */
export async function accountResembling(db: Db, name: string): Promise<Account | undefined> {
  const bare = name.normalize('NFKC').replace(/^BOT\s|[^\p{L}\d]+\d{3,4}[^\p{L}\d]*$/gu, '');
  return (await accountNamed(db, name)) ?? (bare === name ? undefined : accountNamed(db, bare));
}

export function accountWithKey(db: Db, key: string): Promise<Account | undefined> {
  return db.selectFrom('accounts').selectAll().where('key', '=', key).executeTakeFirst();
}

export async function openAccountNamed(db: Db, name: string): Promise<Account> {
  const account = await accountNamed(db, name);
  if (account?.status !== 'open') throw new Refusal('no-such-player');
  return account;
}

/**
 * For a transaction that stores something under a player's key or name. The account cannot be
 * renamed, closed or deleted until the commit, and is refused if it is gone. A guest has none.
 */
export async function holdOpenAccount(
  storage: Storage,
  transaction: Db,
  key: string,
): Promise<Account | undefined> {
  await storage.lock(transaction, `account ${key}`);
  const account = await accountWithKey(transaction, key);
  if (account && account.status !== 'open') throw new Refusal('signed-out');
  return account;
}

export async function updateAccount(db: Db, key: string, change: Partial<Account>): Promise<void> {
  await db.updateTable('accounts').set(change).where('key', '=', key).execute();
}

/** The columns that give this name to the account of `key`, which holds it until the commit. */
export async function claimName(
  storage: Storage,
  transaction: Db,
  key: string,
  name: string,
): Promise<Pick<Account, 'name' | 'name_key'>> {
  if (!isAccountName(name)) throw new Refusal('bad-name');
  await storage.lock(transaction, 'account names');
  const holder = await accountNamed(transaction, name);
  if (RESERVED.has(nameKeyOf(name)) || (holder && holder.key !== key))
    throw new Refusal('name-taken');
  return { name, name_key: nameKeyOf(name) };
}
