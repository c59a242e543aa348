import { isAccountName, lookAlike, nameKeyOf } from '../../protocol/club/names.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { type Db, guestKeyOf, type Transaction } from '../platform/index.ts';
import type { Account } from './tables.ts';

/** What the app calls those who give no name, and an organiser. */
const RESERVED = ['Guest', 'Gast', 'Organiser', 'Turnierleitung'];

async function accountsLike(db: Db, name: string): Promise<Account[]> {
  const near = await db.all('accounts', { name_key: nameKeyOf(name) });
  return near.filter((account) => lookAlike(account.name, name));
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
  return db.one('accounts', { key });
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

/** All of them, or those of these keys. */
export function openAccounts(
  db: Db,
  keys?: readonly string[],
): Promise<Pick<Account, 'key' | 'name' | 'bot' | 'created_wall'>[]> {
  const all = db.selectFrom('accounts').select(['key', 'name', 'bot', 'created_wall']);
  return (keys ? all.where('key', 'in', keys) : all).where('status', '=', 'open').execute();
}

export async function openAccountNamed(db: Db, name: string): Promise<Account> {
  const account = await accountNamed(db, name);
  if (account?.status !== 'open') throw new Refusal('no-such-player');
  return account;
}

/**
 * For a transaction that stores something under a player's key or name. The account cannot be
 * renamed, closed or deleted until the commit, and is refused if it is deleted. A guest has none.
 */
export async function holdAccount(
  transaction: Transaction,
  key: string,
  refusal = new Refusal('no-such-player'),
): Promise<Account | undefined> {
  await transaction.lock(`account ${key}`);
  const account = await accountWithKey(transaction, key);
  if (account?.status === 'deleted') throw refusal;
  return account;
}

/** The same, and a closed one is refused too. */
export async function holdOpenAccount(
  transaction: Transaction,
  key: string,
  refusal = new Refusal('signed-out'),
): Promise<Account | undefined> {
  const account = await holdAccount(transaction, key, refusal);
  if (account?.status === 'closed') throw refusal;
  return account;
}

/** The columns that give this name to the account of `key`, which holds it until the commit. */
export async function claimName(
  transaction: Transaction,
  key: string,
  name: string,
): Promise<Pick<Account, 'name' | 'name_key'>> {
  if (!isAccountName(name)) throw new Refusal('bad-name');
  await transaction.lock('account names');
  const isHeld = (await accountsLike(transaction, name)).some((holder) => holder.key !== key);
  if (isHeld || RESERVED.some((word) => lookAlike(word, name))) throw new Refusal('name-taken');
  return { name, name_key: nameKeyOf(name) };
}
