import { markedAsGuest } from '../../protocol/club/names.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { MINUTE_MS } from '../../protocol/terms.ts';
import type { Admitted, Entry, Games } from '../games/index.ts';
import {
  type Credentials,
  type Db,
  every,
  type Platform,
  type Principal,
  type Subject,
} from '../platform/index.ts';
import { accountResembling, accountWithKey, guestOf, openAccountNamed } from './directory.ts';
import type { Registry } from './registry.ts';
import { accountRoutes } from './routes.ts';
import { forgetOldSessions, sessionWith } from './sessions.ts';

export {
  accountNamed,
  accountResembling,
  accountWithKey,
  holdAccount,
  holdOpenAccount,
  openAccountNamed,
  openAccounts,
} from './directory.ts';
export { Registry } from './registry.ts';
export { loadArgon2 } from './secrets.ts';
export { sessionsOf } from './sessions.ts';
export { type Account, migrations } from './tables.ts';

async function identify(
  db: Db,
  { secret, token }: Credentials,
  guest: Principal,
): Promise<Principal> {
  const { key, former } = secret === undefined ? { key: guest.key } : await guestOf(db, secret);
  if (token === undefined)
    return { ...guest, key, signedUpAs: former?.status === 'open' ? former.name : undefined };
  const { account, id, bot: isBotToken } = await sessionWith(db, token);
  // What this browser began as a guest goes on after it has signed in.
  return {
    key: account.key,
    otherKeys: [key],
    account: account.name,
    bot: guest.bot || account.bot === 1,
    session: isBotToken ? undefined : id,
    admin: (account.admin === 1 && !isBotToken) || undefined,
  };
}

async function admit(db: Db, { player, challenge, seat }: Entry): Promise<Partial<Admitted>> {
  const { rated, invitee } = challenge;
  if (rated && !player.account) throw new Refusal('account-needed');
  // A rematch seats someone who need not be connected.
  const own = await accountWithKey(db, player.key);
  if (own && own.status !== 'open') throw new Refusal('no-such-player', 'that account is gone');
  const invited =
    seat === 'creator' && invitee !== undefined ? await openAccountNamed(db, invitee) : undefined;
  if (invited?.key === player.key) throw new Refusal('no-such-player', 'that is you');
  // Marked, not refused: a guest may have played under this name before anyone signed up.
  const holder = player.account ? undefined : await accountResembling(db, player.name);
  const name = holder && holder.key !== player.key ? markedAsGuest(player.name) : player.name;
  return { player: { ...player, name }, invitedKey: invited?.key };
}

/** Says who a token belongs to, and keeps each account's name its own. */
export function open(platform: Platform, games: Games, registry: Registry): Subject {
  const { storage } = platform;
  games.addGate((entry) => admit(storage.db, entry));
  return {
    routes: accountRoutes(platform, registry),
    identify: (credentials, guest) => identify(storage.db, credentials, guest),
    tick: every(MINUTE_MS, () => storage.write(forgetOldSessions)),
  };
}
