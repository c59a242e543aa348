import { isAccountName, lookAlike, nameKeyOf } from '../../protocol/club/names.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { guestKeyOf } from '../platform/ids.ts';
import type { Db } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';
import type { Account } from './tables.ts';

/** What the app calls those who give no name, and an organiser. */
const RESERVED = ['Guest', 'Gast', 'Organiser', 'Turnierleitung'];

async function accountsLike(db: Db, name: string): Promise<Account[]> {
  const near = db.selectFrom('accounts').selectAll().where('name_key', '=', nameKeyOf(name));
  return (await near.execute()).filter((account) => lookAlike(account.name, name));
}

/** Open or closed. The name may be typed in any way that looks like it. */
export async function accountNamed(db: Db, name: string): Promise<Account | undefined> {
  const alike = await accountsLike(db, name);
  return alike.find((account) => account.name.toLowerCase() === name.toLowerCase()) ?? alike[0];
}

/** The account that a guest of this name could be taken for, as in "Anna (1650)" or "BOT Anna". */
export async function accountResembling(db: Db, name: string): Promise<Account | undefined> {
  const bare = name.normalize('NFKC').replace(/^BOT\s|[^\p{L}\d]+\d{3,4}[^\p{L}\d]*$/gu, '');
  return (await accountNamed(db, name)) ?? (bare === name ? undefined : accountNamed(db, bare));
}

export function accountWithKey(db: Db, key: string): Promise<Account | undefined> {
  return db.selectFrom('accounts').selectAll().where('key', '=', key).executeTakeFirst();
}

/**
 * A secret whose key an account has taken over stands for a new guest from then on. `former` is the
 * account that did so last.
 */
export async function guestOf(db: Db, secret: string): Promise<{ key: string; former?: Account }> {
  let key = guestKeyOf(secret);
  let former: Account | undefined;
  for (let successor = 1; ; successor++) {
    const account = await accountWithKey(db, key);
    if (!account) return { key, former };
    [former, key] = [account, guestKeyOf(`${secret} ${successor}`)];
  }
}

export function openAccounts(
  db: Db,
): Promise<Pick<Account, 'key' | 'name' | 'bot' | 'created_wall'>[]> {
  const all = db.selectFrom('accounts').select(['key', 'name', 'bot', 'created_wall']);
  return all.where('status', '=', 'open').execute();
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
  const isHeld = (await accountsLike(transaction, name)).some((holder) => holder.key !== key);
  if (isHeld || RESERVED.some((word) => lookAlike(word, name))) throw new Refusal('name-taken');
  return { name, name_key: nameKeyOf(name) };
}
