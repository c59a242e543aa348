import type { FastifyInstance, FastifyRequest } from 'fastify';
import {
  type AccountDetails,
  confirmationSchema,
  credentialsSchema,
  passwordChangeSchema,
  recoverySchema,
} from '../../protocol/club/accounts.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Platform } from '../platform/platform.ts';
import { updateAccount } from './directory.ts';
import { Entrance, unlessChanged } from './entrance.ts';
import { seatsOf } from './game-names.ts';
import { addressOf, credentialsOf, read, sendFile } from './http.ts';
import type { Registry } from './registry.ts';
import { hashNewPassword, hashOfCode, newCode } from './secrets.ts';
import {
  beginSession,
  deviceOf,
  endSessions,
  type Session,
  sessionsOf,
  sessionWith,
} from './sessions.ts';
import type { Account } from './tables.ts';

interface AccountServices {
  readonly platform: Platform;
  readonly registry: Registry;
  leaveGames(key: string): Promise<void>;
}

export function addAccountRoutes(api: FastifyInstance, services: AccountServices): void {
  const { platform, registry } = services;
  const { storage } = platform;

  const entranceOf = (request: FastifyRequest): Entrance =>
    new Entrance(storage, addressOf(request), deviceOf(request.headers['user-agent']));

  const ownSession = async (request: FastifyRequest): Promise<Session> => {
    const { token } = credentialsOf(request);
    if (token === undefined) throw new Refusal('account-needed');
    const session = await sessionWith(storage.db, token);
    if (session.bot) throw new Refusal('not-yours', 'a bot’s token can only play');
    return session;
  };

  /** For what a passer-by at an unlocked phone must not be able to do. */
  const confirmedSession = async (request: FastifyRequest): Promise<Session> => {
    const session = await ownSession(request);
    const { password } = read(confirmationSchema, request.body);
    const account = await entranceOf(request).confirm(session.account.name, password);
    // The name may have passed to someone else since the session was read.
    if (account.key !== session.account.key) throw new Refusal('wrong-password');
    return { ...session, account };
  };

  const hasRatedGames = async ({ key }: Account): Promise<boolean> =>
    (await seatsOf(storage.db, key)).some(
      ([game, seat]) => game.rated && game.names[seat] && game.result?.reason !== 'aborted',
    );

  api.post('/api/accounts', async (request) => {
    const { name, password } = read(credentialsSchema, request.body);
    const guest = await platform.identify({ secret: credentialsOf(request).secret });
    return entranceOf(request).signUp(guest.key, name, password);
  });

  api.post('/api/sessions', (request) => {
    const { name, password } = read(credentialsSchema, request.body);
    return entranceOf(request).signIn(name, password);
  });

  api.post('/api/recovery', (request) => {
    const { name, code, password } = read(recoverySchema, request.body);
    return entranceOf(request).recover(name, code, password);
  });

  api.get('/api/account', async (request): Promise<AccountDetails> => {
    const { id, account } = await ownSession(request);
    const sessions = await sessionsOf(storage.db, account.key, id);
    return { name: account.name, bot: account.bot === 1, sessions };
  });

  api.delete<{ Params: { which: string } }>('/api/sessions/:which', async (request) => {
    const { id: current, account } = await ownSession(request);
    const { which } = request.params;
    const isMeant = (id: string): boolean =>
      which === 'others' ? id !== current : id === (which === 'current' ? current : which);
    const ended = await storage.write((db) => endSessions(storage, db, account.key, isMeant));
    return { ended };
  });

  api.post('/api/account/password', async (request) => {
    const { id: current, account } = await confirmedSession(request);
    const { newPassword } = read(passwordChangeSchema, request.body);
    const password_hash = await hashNewPassword(newPassword, account.name);
    await unlessChanged(storage, account, async (transaction) => {
      await updateAccount(transaction, account.key, { password_hash });
      await endSessions(storage, transaction, account.key, (id) => id !== current);
    });
    return {};
  });

  api.post('/api/account/recovery-code', async (request) => {
    const { account } = await confirmedSession(request);
    const recoveryCode = newCode();
    const recovery_hash = hashOfCode(recoveryCode);
    await unlessChanged(storage, account, (db) =>
      updateAccount(db, account.key, { recovery_hash }),
    );
    return { recoveryCode };
  });

  api.post('/api/account/bot-token', async (request) => {
    const { account } = await confirmedSession(request);
    if (!account.bot && (await hasRatedGames(account))) throw new Refusal('has-rated-games');
    return unlessChanged(storage, account, async (transaction) => {
      await updateAccount(transaction, account.key, { bot: 1 });
      if (!account.bot) await platform.disconnect(transaction, account.key);
      return { token: await beginSession(storage, transaction, account.key, { bot: true }) };
    });
  });

  api.get('/api/account/export', async (request, reply) => {
    const data = await registry.export((await ownSession(request)).account);
    const json = JSON.stringify(data, undefined, 2);
    return sendFile(reply, 'triagonal-account.json', 'application/json', json);
  });

  api.post('/api/account/deletion', async (request) => {
    const { account } = await confirmedSession(request);
    await services.leaveGames(account.key);
    await registry.delete(account);
    return {};
  });
}
