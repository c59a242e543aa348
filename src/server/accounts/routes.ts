import { Refusal } from '../../protocol/refusal.ts';
import { storedGames } from '../games/index.ts';
import {
  type Caller,
  credentialsOf,
  disconnect,
  type Platform,
  type Routes,
  randomId,
} from '../platform/index.ts';
import { accountWithKey } from './directory.ts';
import { Entrance, unlessChanged } from './entrance.ts';
import type { Registry } from './registry.ts';
import { hashNewPassword, hashOfCode, newCode } from './secrets.ts';
import { beginSession, deviceOf, endSessions, sessionsOf } from './sessions.ts';
import type { Account } from './tables.ts';

export function accountRoutes({ storage, limiter }: Platform, registry: Registry): Routes {
  const entranceOf = ({ address, request }: Caller): Entrance =>
    new Entrance(storage, registry, limiter, address, deviceOf(request.headers['user-agent']));

  const ownAccount = async ({ principal }: Caller): Promise<Account> =>
    (await accountWithKey(storage.db, principal.key)) as Account;

  /** For what a passer-by at an unlocked phone must not be able to do. */
  const confirmed = async (caller: Caller, password: string): Promise<Account> => {
    const { key, account: name = '' } = caller.principal;
    const account = await entranceOf(caller).confirm(name, password);
    // The name may have passed to someone else since the session was read.
    if (account.key !== key) throw new Refusal('wrong-password');
    return account;
  };

  const hasRatedGames = async ({ key }: Account): Promise<boolean> => {
    for await (const page of storedGames(storage.db).pagesOf(key))
      for (const { summary, keys } of page) {
        const isSeated = keys.creator === key || summary.names.joiner !== undefined;
        if (summary.rated && isSeated && summary.result?.reason !== 'aborted') return true;
      }
    return false;
  };

  return {
    'POST accounts': (signUp, caller) =>
      entranceOf(caller).signUp(credentialsOf(caller.request).secret ?? randomId(), signUp),

    'POST sessions': ({ name, password }, caller) => entranceOf(caller).signIn(name, password),

    'POST recovery': ({ name, code, password }, caller) =>
      entranceOf(caller).recover(name, code, password),

    async 'GET account'(_, caller) {
      const { key, name, bot } = await ownAccount(caller);
      const sessions = await sessionsOf(storage.db, key, caller.principal.session);
      return { name, bot: bot === 1, sessions };
    },

    async 'DELETE sessions/:which'({ which }, { principal: { key, session } }) {
      const isMeant = (id: string): boolean =>
        which === 'others' ? id !== session : id === (which === 'current' ? session : which);
      return { ended: await storage.write((db) => endSessions(db, key, isMeant)) };
    },

    async 'POST account/password'({ password, newPassword }, caller) {
      const account = await confirmed(caller, password);
      const password_hash = await hashNewPassword(newPassword, account.name);
      await unlessChanged(storage, account, async (transaction) => {
        await transaction.update('accounts', { key: account.key }, { password_hash });
        await registry.lockOut(transaction, account.key, caller.principal.session);
      });
    },

    async 'POST account/recovery-code'({ password }, caller) {
      const account = await confirmed(caller, password);
      const recoveryCode = newCode();
      const recovery_hash = hashOfCode(recoveryCode);
      await unlessChanged(storage, account, (db) =>
        db.update('accounts', { key: account.key }, { recovery_hash }),
      );
      return { recoveryCode };
    },

    async 'POST account/bot-token'({ password }, caller) {
      const account = await confirmed(caller, password);
      if (!account.bot && (await hasRatedGames(account))) throw new Refusal('has-rated-games');
      return unlessChanged(storage, account, async (transaction) => {
        await transaction.update('accounts', { key: account.key }, { bot: 1 });
        if (!account.bot) await disconnect(transaction, account.key);
        return { token: await beginSession(transaction, account.key, { bot: true }) };
      });
    },

    async 'GET account/export'(_, caller) {
      const data = await registry.export(await ownAccount(caller));
      return { name: 'triagonal-account.json', body: JSON.stringify(data, undefined, 2) };
    },

    'POST account/deletion': async ({ password }, caller) =>
      registry.delete(await confirmed(caller, password)),
  };
}
