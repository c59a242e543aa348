import { newSecret } from '../../client/identity.ts';
import type { SessionListing } from '../../protocol/club/accounts.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { DAY_MS } from '../../protocol/terms.ts';
import { type Db, disconnect, guestKeyOf, randomId, type Transaction } from '../platform/index.ts';
import { accountWithKey } from './directory.ts';
import type { Account } from './tables.ts';

const SESSION_MS = 365 * DAY_MS;
const MOST_SESSIONS = 20;

// In this order, since most browsers and systems also name the ones that they descend from.
const BROWSERS = ['Edg', 'Firefox', 'Chrome', 'Safari'];
const SYSTEMS = ['Android', 'iPhone', 'iPad', 'Windows', 'Mac', 'Linux'];

/** Enough to tell one's own devices apart, and no more. */
export function deviceOf(userAgent = ''): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => names.find((name) => userAgent.includes(name)) ?? [])
    .join(', ')
    .replace('Edg', 'Edge');
}

/** Newest first. */
export async function sessionsOf(db: Db, key: string, currentId = ''): Promise<SessionListing[]> {
  const rows = await db.all('sessions', { account_key: key }, 'created_wall');
  return rows.reverse().map(({ id, bot, device, created_wall: date }) => ({
    id,
    bot: bot === 1,
    device,
    date,
    current: id === currentId,
  }));
}

/** Returns the token, of which only a hash is kept. One too many ends the oldest of its kind. */
export async function beginSession(
  transaction: Transaction,
  key: string,
  { device = '', bot = false },
): Promise<string> {
  const alike = (await sessionsOf(transaction, key)).filter((session) => session.bot === bot);
  const surplus = alike.slice(MOST_SESSIONS - 1).map(({ id }) => id);
  await endSessions(transaction, key, (id) => surplus.includes(id));
  const token = newSecret();
  const row = { token_hash: guestKeyOf(token), id: randomId(), account_key: key, device };
  await transaction.insert('sessions', { ...row, bot: bot ? 1 : 0, created_wall: Date.now() });
  return token;
}

/** Returns how many have ended. The account's sockets must all show their tokens again. */
export async function endSessions(
  transaction: Transaction,
  key: string,
  which: (id: string) => boolean = () => true,
): Promise<number> {
  const ids = (await sessionsOf(transaction, key)).map(({ id }) => id).filter(which);
  if (ids.length === 0) return 0;
  await transaction.delete('sessions', { account_key: key, id: ids });
  await disconnect(transaction, key);
  return ids.length;
}

export async function sessionWith(
  db: Db,
  token: string,
): Promise<{ id: string; bot: boolean; account: Account }> {
  const session = await db.one('sessions', { token_hash: guestKeyOf(token) });
  const account = session && (await accountWithKey(db, session.account_key));
  if (!session || account?.status !== 'open') throw new Refusal('signed-out');
  return { id: session.id, bot: session.bot === 1, account };
}

/** A bot's token lasts until it is ended. */
export async function forgetOldSessions(db: Db): Promise<void> {
  const ofPeople = db.deleteFrom('sessions').where('bot', '=', 0);
  await ofPeople.where('created_wall', '<', Date.now() - SESSION_MS).execute();
}
