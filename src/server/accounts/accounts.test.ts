import { describe, expect, test, vi } from 'vitest';
import { openRegistry } from '../host.ts';
import { RATES } from '../platform/limits.ts';
import { DATABASE_KINDS, temporaryDatabase } from '../testing/databases.ts';
import { OPENING, play } from '../testing/games.ts';
import { beat, eventually, Member, PASSWORD, seatBoth } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';
import { SETTINGS } from '../tournaments/testing/events.ts';
import { Entrance } from './entrance.ts';

const password = PASSWORD;

/** Every row of every table, as text. */
async function contentsOf(database: string): Promise<string> {
  const { storage } = await openRegistry(database);
  const rows = [];
  for (const { name } of await storage.db.introspection.getTables())
    rows.push(await storage.db.selectFrom(name).selectAll().execute());
  await storage.close();
  return JSON.stringify(rows);
}

test('a name is unique as it looks, and a guest cannot pass for it', async () => {
  const { url } = await testServer();
  const anna = await Member.signedUp(url, 'Anna');
  const signUp = (name: string, word = password) =>
    new Member(url).try('POST accounts', { name, password: word });
  for (const name of ['anna', 'Аnnа', 'guest']) expect(await signUp(name)).toBe('name-taken');
  for (const name of ['Lisa', 'Ilsa']) expect(await signUp(name)).toBe('ok');
  for (const name of ['Lisa', 'Ilsa'])
    expect(await (await Member.signedIn(url, name.toLowerCase())).get('account')).toMatchObject({
      name,
    });
  expect(await signUp('<b>')).toBe('bad-name');
  for (const word of [
    'short',
    '12345678',
    'Passw0rd1!',
    'aaaaaaaa',
    'bo123456',
    'Sunshine1',
    'basketball',
  ])
    expect(await signUp('Bo', word), word).toBe('weak-password');
  expect(await new Member(url).try('POST accounts', { name: 7 })).toBe('bad-message');

  const { white } = await seatBoth([anna, new Member(url)], {}, ['Someone else', 'ANNA']);
  expect(white.record?.names).toEqual({ creator: 'Anna', joiner: 'ANNA (guest)' });
  expect(white.record?.badges).toEqual({ creator: { account: true } });
  const rated = await seatBoth([new Member(url), new Member(url)], {}, ['Anna (1650)', 'Annabel']);
  expect(rated.white.record?.names).toEqual({ creator: 'Anna (1650) (guest)', joiner: 'Annabel' });
});

test('signing up keeps a game in play, which the guest’s secret then no longer opens', async () => {
  const { url } = await testServer();
  const guest = new Member(url);
  const { gameId, white } = await seatBoth([guest, new Member(url)]);
  await Member.signedUp(url, 'Other');
  const borrower = new Member(url, guest.secret);
  await borrower.enter('POST sessions', { name: 'Other', password });
  const sockets = [white, await borrower.connect()];
  await Member.signedUp(url, 'Ada', guest.secret);
  for (const socket of sockets) expect(await socket.until(() => socket.closeCode)).toBe(1012);
  const moveAs = async (member: Member) => {
    const socket = await member.connect();
    await socket.watch(gameId);
    return socket.move(OPENING[0]);
  };
  expect(await moveAs(guest)).toBe('not-a-player');
  expect(await moveAs(await Member.signedUp(url, 'Second', guest.secret))).toBe('not-a-player');
  expect(await moveAs(await Member.signedIn(url, 'ada'))).toBe('ok');
});

test('a sign-up whose answer was lost can be repeated, and the guest’s other device is told', async () => {
  const { url } = await testServer();
  const { secret } = await Member.signedUp(url, 'Ada');
  const otherDevice = new Member(url, secret);
  expect((await otherDevice.connect()).last('welcome')).toMatchObject({ signedUpAs: 'Ada' });
  expect(await otherDevice.try('POST accounts', { name: 'Ada', password: 'only a guess' })).toBe(
    'name-taken',
  );
  expect(await new Member(url).try('POST accounts', { name: 'Ada', password })).toBe('name-taken');
  const { recoveryCode: code } = await Member.signedUp(url, 'Ada', secret);
  expect(await otherDevice.try('POST recovery', { name: 'Ada', code, password })).toBe('ok');
});

test('nobody but its signed-in owner can read or change an account', async () => {
  const { url } = await testServer();
  const anna = await Member.signedUp(url, 'Anna');
  const other = await new Member(url).enter('POST accounts', {
    name: 'Bo',
    password: 'Bo’s own word',
  });
  const bot = Object.assign(
    new Member(url),
    await anna.get('POST account/bot-token', { password }),
  );
  const forger = Object.assign(new Member(url), { token: anna.secret });
  const { sessions } = await anna.get('account');
  const guarded = ['password', 'recovery-code', 'bot-token', 'deletion'].map(
    (end) => `POST account/${end}`,
  );
  for (const route of [
    'account',
    'account/export',
    `DELETE sessions/${sessions[0].id}`,
    ...guarded,
  ]) {
    const body = guarded.includes(route) ? { password, newPassword: 'taken over' } : undefined;
    expect(await new Member(url, anna.secret).try(route, body), route).toBe('account-needed');
    expect(await forger.try(route, body), route).toBe('signed-out');
    expect(await bot.try(route, body), route).toBe('not-yours');
    if (body)
      expect(await other.try(route, { ...body, name: 'Anna' }), route).toBe('wrong-password');
    else expect(await other.text(route), route).not.toMatch(/Anna|"ended":1/);
  }
  const theft = { name: 'Anna', code: other.recoveryCode, password: 'taken over' };
  expect(await other.try('POST recovery', theft)).toBe('wrong-code');
  expect((await anna.get('account')).sessions).toEqual(sessions);
  expect((await (await bot.connect()).create({ rated: true })).length).toBe(16);
});

describe.each(DATABASE_KINDS)('on %s', (kind) => {
  test('sessions end, and guesses are counted, on every instance', async ({ skip }) => {
    const database = await temporaryDatabase(kind, skip);
    const one = await testServer({ database, trustProxy: true });
    const two = await testServer({ database });
    const laptop = await Member.signedUp(one.url, 'Anna');
    const phone = await Member.signedIn(two.url, 'Anna');
    const socket = await phone.connect();
    await laptop.get('POST account/password', { password, newPassword: 'a better one' });
    expect(await socket.until(() => socket.closeCode)).toBe(1012);
    await expect(phone.connect()).rejects.toThrow('signed-out');

    const recovery = { name: 'Anna', code: laptop.recoveryCode.toLowerCase(), password };
    await phone.enter('POST recovery', recovery);
    expect(await laptop.try('account')).toBe('signed-out');
    expect(await laptop.try('POST recovery', recovery)).toBe('wrong-code');
    expect(await phone.get('DELETE sessions/current')).toEqual({ ended: 1 });
    expect(await phone.try('account')).toBe('signed-out');

    await Member.signedIn(one.url, 'Anna');
    const { most } = RATES.guessesAtNameFromAddress;
    const signIn = (url: string, word: string, headers?: Record<string, string>) =>
      new Member(url).try('POST sessions', { name: 'Anna', password: word }, headers);
    // Only PostgreSQL lets several instances serve one club, and tell one another of guesses.
    const urls = kind === 'SQLite' ? [one.url, one.url] : [one.url, two.url];
    for (let guess = 0; guess < most; guess++)
      expect(await signIn(urls[guess % 2], 'a guess')).toBe('wrong-password');
    expect(await signIn(urls[1], password)).toBe('too-many-attempts');
    for (const from of ['127.0.0.1:4711', '[::ffff:127.0.0.1]:4712'])
      expect(await signIn(one.url, password, { 'x-forwarded-for': from })).toBe(
        'too-many-attempts',
      );
    expect(await signIn(one.url, password, { 'x-forwarded-for': '192.0.2.7' })).toBe('ok');
    const stored = await contentsOf(database);
    for (const secret of [password, phone.token, phone.recoveryCode, '192.0.2.7'])
      expect(stored).not.toContain(secret);
  });

  test('a password that is reset while it is being checked changes nothing', async ({
    skip,
    onTestFinished,
  }) => {
    const database = await temporaryDatabase(kind, skip);
    const { url } = await testServer({ database });
    const host = await openRegistry(database);
    const { confirm } = Entrance.prototype;
    const check = vi.spyOn(Entrance.prototype, 'confirm');
    onTestFinished(() => host.storage.close());
    onTestFinished(() => check.mockRestore());
    check.mockImplementation(async function (this: Entrance, name, word) {
      const account = await confirm.call(this, name, word);
      await host.resetPassword(account);
      return account;
    });
    for (const change of ['password', 'recovery-code', 'bot-token']) {
      const thief = await Member.signedUp(url, change);
      const body = { password, newPassword: 'taken over' };
      expect(await thief.try(`POST account/${change}`, body), change).toBe('wrong-password');
    }
  });

  test('the export holds a player’s data, and a deletion leaves games but no name', async ({
    skip,
  }) => {
    const database = await temporaryDatabase(kind, skip);
    const { url } = await testServer({ database });
    const [zora, bo] = [new Member(url), await Member.signedUp(url, 'Bo')];
    await beat([zora, bo], { listed: true }, ['Zora as guest', 'Bo']);
    await zora.enter('POST accounts', { name: 'Zora', password });
    await beat([bo, zora], { rated: true, invitee: 'zora' });
    const live = await seatBoth([zora, bo], { rated: true });
    await play(live, OPENING.slice(0, 2));
    await live.white.ask({ type: 'say', room: `game/${live.gameId}`, text: 'I am Zora' });
    await (await bo.connect()).create({ invitee: 'Zora' });
    const { id } = await bo.get('POST tournaments', SETTINGS);
    await zora.get(`POST tournaments/${id}/entry`, {});

    await eventually(async () =>
      expect(await zora.get('account/export')).toMatchObject({
        version: 1,
        name: 'Zora',
        games: [{ pgn: expect.stringContaining('[White "Zora as guest"]') }, {}, {}],
        ratings: [{ before: 1500 }],
        tournaments: [{ id }],
        chat: [{ text: 'I am Zora' }],
      }),
    );
    await zora.get('POST account/deletion', { password });
    await eventually(async () => {
      const { games } = await bo.get('games?player=Bo');
      expect(games.map(({ names }) => Object.values(names).sort())).toEqual(
        Array(3).fill(['?', 'Bo']),
      );
      expect(games[0].ratingChanges.black).toBeGreaterThan(0);
      expect(await contentsOf(database)).not.toMatch(/\bzora/i);
    });
    expect(await bo.text(`games/${live.gameId}.pgn`)).toContain('[White "?"]');
    expect((await new Member(url, zora.secret).get('games')).games).toHaveLength(1);
    await Member.signedUp(url, 'Zora');
  });

  test('the host renames, closes and resets while the server runs', async ({
    skip,
    onTestFinished,
  }) => {
    const database = await temporaryDatabase(kind, skip);
    const { url } = await testServer({ database });
    const [anna, bo] = [await Member.signedUp(url, 'Anna'), await Member.signedUp(url, 'Bo')];
    const past = await beat([anna, bo]);
    const live = await seatBoth([anna, bo]);
    const host = await openRegistry(database);
    onTestFinished(() => host.storage.close());

    await expect(host.rename(await host.named('anna'), 'bo')).rejects.toThrow('is taken');
    await host.rename(await host.named('anna'), 'Anna K');
    expect(await live.white.until(() => live.white.closeCode)).toBe(1012);
    await live.black.act({ kind: 'resign' });
    for (const id of [past, live.gameId])
      await eventually(async () =>
        expect(await bo.text(`games/${id}.pgn`)).toContain('[White "Anna K"]'),
      );

    await host.close(await host.named('Bo'));
    expect(await live.black.until(() => live.black.closeCode)).toBe(1012);
    await expect(Member.signedIn(url, 'Bo')).rejects.toThrow('account-closed');
    await expect(Member.signedUp(url, 'Bo')).rejects.toThrow('name-taken');
    await host.set(await host.named('Bo'), { status: 'open' });
    await Member.signedIn(url, 'Bo', await host.resetPassword(await host.named('Bo')));
    await expect(Member.signedIn(url, 'Bo')).rejects.toThrow('wrong-password');
  });
});
