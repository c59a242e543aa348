import type { SessionListing } from '../../protocol/club/accounts.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { DAY_MS } from '../../protocol/terms.ts';
import { guestKeyOf, randomId } from '../platform/ids.ts';
import { disconnect } from '../platform/platform.ts';
import type { Db } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';
import { newToken } from './secrets.ts';
import type { Account } from './tables.ts';

const SESSION_MS = 365 * DAY_MS;
const MOST_SESSIONS = 20;

// In this order, since most browsers and systems also name the ones that they descend from.
const BROWSERS = ['Edg', 'Firefox', 'Chrome', 'Safari'];
const SYSTEMS = ['Android', 'iPhone', 'iPad', 'Windows', 'Mac', 'Linux'];

export interface Session {
  readonly id: string;
  readonly bot: boolean;
  readonly account: Account;
}

/** Enough to tell one's own devices apart, and no more. */
export function deviceOf(userAgent = ''): string {
  return [BROWSERS, SYSTEMS]
    .flatMap((names) => names.find((name) => userAgent.includes(name)) ?? [])
    .join(', ')
    .replace('Edg', 'Edge');
}

/** Newest first. */
export async function sessionsOf(db: Db, key: string, currentId = ''): Promise<SessionListing[]> {
  const rows = await db
    .selectFrom('sessions')
    .select(['id', 'bot', 'device', 'created_wall as date'])
    .where('account_key', '=', key)
    .orderBy('created_wall', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, bot: row.bot === 1, current: row.id === currentId }));
}

/** Returns the token, of which only a hash is kept. One too many ends the oldest of its kind. */
export async function beginSession(
  storage: Storage,
  transaction: Db,
  key: string,
  { device = '', bot = false },
): Promise<string> {
  const alike = (await sessionsOf(transaction, key)).filter((session) => session.bot === bot);
  const surplus = alike.slice(MOST_SESSIONS - 1).map(({ id }) => id);
  await endSessions(storage, transaction, key, (id) => surplus.includes(id));
  const token = newToken();
  const row = { token_hash: guestKeyOf(token), id: randomId(), account_key: key, device };
  await transaction
    .insertInto('sessions')
    .values({ ...row, bot: bot ? 1 : 0, created_wall: Date.now() })
    .execute();
  return token;
}

/** Returns how many have ended. The account's sockets must all show their tokens again. */
export async function endSessions(
  storage: Storage,
  transaction: Db,
  key: string,
  which: (id: string) => boolean = () => true,
): Promise<number> {
  const ids = (await sessionsOf(transaction, key)).map(({ id }) => id).filter(which);
  if (ids.length === 0) return 0;
  const ofAccount = transaction.deleteFrom('sessions').where('account_key', '=', key);
  await ofAccount.where('id', 'in', ids).execute();
  await disconnect(storage, transaction, key);
  return ids.length;
}

export async function sessionWith(db: Db, token: string): Promise<Session> {
  const row = await db
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.key', 'sessions.account_key')
    .selectAll('accounts')
    .select(['sessions.id as id', 'sessions.bot as forBot'])
    .where('token_hash', '=', guestKeyOf(token))
    .where('status', '=', 'open')
    .executeTakeFirst();
  if (!row) throw new Refusal('signed-out');
  const { id, forBot, ...account } = row;
  return { id, bot: forBot === 1, account };
}

/** A bot's token lasts until it is ended. */
export async function forgetOldSessions(db: Db): Promise<void> {
  const ofPeople = db.deleteFrom('sessions').where('bot', '=', 0);
  await ofPeople.where('created_wall', '<', Date.now() - SESSION_MS).execute();
}
