import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../../client/connect-node.ts';
import { actAsHost, openRegistry } from '../host.ts';
import { DATABASE_KINDS, temporaryDatabase } from '../testing/databases.ts';
import { OPENING, play } from '../testing/games.ts';
import { PLAIN_CHALLENGE } from '../testing/guest.ts';
import { beat, eventually, Member, PASSWORD, seatBoth, shown } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';
import { SETTINGS } from '../tournaments/testing/events.ts';

const password = PASSWORD;

/** Ada is the admin, and asks through the typed client. On PostgreSQL she is on a second instance. */
async function club(kind, skip) {
  const database = await temporaryDatabase(kind, skip);
  const { url } = await testServer({ database });
  const other = kind === 'SQLite' ? url : (await testServer({ database })).url;
  const [{ token }, bo, rex] = await Promise.all(
    ['Ada', 'Bo', 'Rexford'].map((name) => Member.signedUp(url, name)),
  );
  const host = await openRegistry(database);
  await actAsHost(host, await host.named('Ada'), { kind: 'make-admin' });
  await host.storage.close();
  const admin = await connect(other, { token });
  onTestFinished(() => admin.close());
  const act = (name, kind, more = {}) =>
    admin.call('POST admin/accounts/:name', { name, kind, ...more });
  const acts = async () =>
    (await admin.call('GET admin/log'))
      .map((entry) => entry.act)
      .reverse()
      .slice(1);
  return { database, url, admin, bo, rex, act, acts };
}

async function chat(bo, rex, text) {
  const pair = await seatBoth([bo, rex]);
  const room = `game/${pair.gameId}`;
  await pair.black.ask({ type: 'say', room, text });
  await pair.white.ask({ type: 'subscribe', topic: `chat/${room}` });
  const when = (test) => shown(pair.white, `chat/${room}`, ({ lines }) => test(lines));
  const [line] = (await when((lines) => lines.length > 0)).lines;
  return { ...pair, room, line, when };
}

describe.each(DATABASE_KINDS)('on %s', (kind) => {
  test('an admin decides who may sign up and who may organise', async ({ skip }) => {
    const { url, admin, bo, acts } = await club(kind, skip);
    await admin.call('POST club', { name: ' Cube  Club', privacy: 'One\r\n\r\nTwo\0' });
    await admin.call('POST club', { signUp: 'invitation', organisers: 'accounts' });
    const guest = new Member(url);
    expect(await guest.get('club')).toMatchObject({ name: 'Cube Club', privacy: 'One\n\nTwo' });

    const signUp = (name, invitation?) =>
      new Member(url).try('POST accounts', { name, password, invitation });
    const { code } = await admin.call('POST admin/invitations', { note: 'Juniors', uses: 2 });
    const ended = await admin.call('POST admin/invitations', { note: '', uses: 1 });
    await admin.call('DELETE admin/invitations/:code', ended);
    for (const bad of [undefined, '\0', ended.code])
      expect(await signUp('Cy', bad)).toBe('invitation-needed');
    expect(await signUp('Bo', code)).toBe('name-taken');
    const answers = await Promise.all(['Cy', 'Di', 'Ed'].map((name) => signUp(name, code)));
    expect(answers.sort()).toEqual(['invitation-needed', 'ok', 'ok']);
    expect(await admin.call('GET admin/invitations')).toEqual([]);

    expect(await guest.try('POST tournaments', SETTINGS)).toBe('not-yours');
    expect(await bo.try('POST tournaments', SETTINGS)).toBe('ok');
    await admin.call('POST club', { organisers: 'admins' });
    expect(await bo.try('POST tournaments', SETTINGS)).toBe('not-yours');
    await admin.call('POST tournaments', SETTINGS);
    expect(await acts()).toEqual([
      'settings',
      'settings',
      'invite',
      'invite',
      'end-invitation',
      'settings',
    ]);
  });

  test('a reported line is removed, and its author silenced, renamed and closed', async ({
    skip,
  }) => {
    const { url, admin, bo, rex, act, acts } = await club(kind, skip);
    const { line, when, room } = await chat(bo, rex, 'You patzer');
    const counts = [];
    admin.topic('reports', (count) => counts.push(count));
    await eventually(async () => expect(counts).toEqual([0]));
    for (const reason of ['', 'Rude'])
      await bo.get('POST reports', { kind: 'line', id: line.id, reason });
    const reports = await admin.call('GET admin/reports');
    expect(reports).toMatchObject([
      {
        reporter: { name: 'Bo' },
        accused: { name: 'Rexford', account: true },
        quote: 'You patzer',
        reason: 'Rude',
      },
    ]);
    await eventually(async () => expect(counts).toEqual([0, 1]));
    await admin.call('DELETE admin/lines/:id', line);
    await when((lines) => lines.length === 0);
    await admin.call('DELETE admin/reports/:id', reports[0]);
    expect(await admin.call('GET admin/reports')).toEqual([]);

    const say = () =>
      eventually(async () => (await rex.connect()).ask({ type: 'say', room, text: 'Sorry' }));
    await act('Rexford', 'silence');
    expect(await say()).toBe('silenced');
    await act('Rexford', 'unsilence');
    expect(await say()).toBe('ok');
    await act('Rexford', 'rename', { newName: 'Max' });
    await when((lines) => lines.at(-1)?.name === 'Max');
    await act('Max', 'close');
    expect(await admin.call('GET admin/accounts', { part: 'AX' })).toMatchObject([
      { name: 'Max', closed: true },
    ]);
    await act('Max', 'reopen');
    await Member.signedIn(url, 'Max', (await act('Max', 'reset-password')).password);
    await expect(act('Ada', 'close')).rejects.toMatchObject({ code: 'is-admin' });

    const challenge = await (await bo.connect()).create({ listed: true });
    await admin.call('DELETE admin/challenges/:id', { id: challenge });
    const late = await new Member(url).connect();
    await late.watch(challenge);
    await late.until(() => late.record?.status === 'over');
    expect((await acts()).join(' ')).toBe(
      'remove-line close-report silence unsilence rename close reopen reset-password remove-challenge',
    );
    expect(await admin.call('GET admin/log', { before: 3 })).toMatchObject([
      { admin: 'Ada', name: 'Rexford', detail: 'You patzer' },
      { act: 'make-admin', name: 'Ada' },
    ]);
  });

  test('two players of whom one has blocked the other cannot meet', async ({ skip }) => {
    const { bo, rex } = await club(kind, skip);
    const { white, black, gameId, when } = await chat(bo, rex, 'Hello');
    await bo.get('POST blocks', { kind: 'game', id: gameId });
    await when((lines) => lines.length === 0);
    expect(await bo.get('chat/unread')).toEqual({ gameIds: [] });
    await play({ white, black, gameId }, OPENING.slice(0, 2));
    await white.act({ kind: 'resign' });
    await white.act({ kind: 'offer', offer: 'rematch' });
    await black.untilSeq(6);
    expect(await black.act({ kind: 'accept', offer: 'rematch' })).toBe('blocked');
    await expect(seatBoth([bo, rex])).rejects.toThrow('blocked');
    await expect(seatBoth([rex, bo])).rejects.toThrow('blocked');
    const challenge = { ...PLAIN_CHALLENGE, invitee: 'Bo' };
    expect(await black.ask({ type: 'create', name: 'Rexford', challenge })).toBe('blocked');

    const [block] = await bo.get('blocks');
    expect(block).toMatchObject({ name: 'Rexford', account: true });
    await bo.get(`DELETE blocks/${block.id}`);
    await when((lines) => lines.length === 1);
    await seatBoth([bo, rex]);
  });

  test('a line is unread until its reader has seen it', async ({ skip }) => {
    const { bo, rex } = await club(kind, skip);
    const { white, black, gameId, line, when } = await chat(bo, rex, 'Back soon');
    await black.ask({ type: 'read', line: line.id });
    expect(line.unread).toBe(true);
    expect(await bo.get('chat/unread')).toEqual({ gameIds: [gameId] });
    expect(await rex.get('chat/unread')).toEqual({ gameIds: [] });
    await white.ask({ type: 'read', line: line.id });
    await when(([first]) => !first.unread);
    expect(await bo.get('chat/unread')).toEqual({ gameIds: [] });
    await white.ask({ type: 'mute', line: line.id, on: true });
    expect((await bo.get('account/export')).muted).toEqual([{ name: 'Rexford' }]);
  });

  test('the rating that a cheat won goes back, once, and what others won stays', async ({
    skip,
  }) => {
    const { url, bo, rex, act } = await club(kind, skip);
    const cy = await Member.signedUp(url, 'Cy');
    const ladder = async () =>
      Object.fromEntries((await bo.get('ladder/raumschach')).map((row) => [row.name, row.rating]));
    await beat([rex, bo], { rated: true });
    await beat([cy, rex], { rated: true });
    await eventually(async () => expect(await ladder()).toHaveProperty('Cy'));
    const before = await ladder();
    expect(before.Bo).toBeLessThan(1400);
    expect(await act('Rexford', 'refund')).toEqual({ games: 1 });
    expect(await act('Rexford', 'refund')).toEqual({ games: 0 });
    const after = await ladder();
    expect(after).toMatchObject({ Bo: 1500, Cy: before.Cy });
    expect(after.Rexford - before.Rexford).toBeCloseTo(before.Bo - 1500, -0.5);
  });

  test('an admin takes over a stranded tournament, and removes it', async ({ skip }) => {
    const { url, admin, bo, rex, acts } = await club(kind, skip);
    const early = await rex.get('POST tournaments', SETTINGS);
    expect((await bo.fetch(`DELETE tournaments/${early.id}`)).status).toBe(403);
    await rex.get(`DELETE tournaments/${early.id}`);
    expect(await rex.try(`tournaments/${early.id}`)).toBe('no-such-tournament');

    const { id } = await rex.get('POST tournaments', { ...SETTINGS, name: 'Rude cup' });
    const cy = new Member(url);
    for (const each of [bo, cy]) await each.get(`POST tournaments/${id}/entry`, { name: 'Cy' });
    const { rounds } = await rex.get(`POST tournaments/${id}/orders`, { kind: 'start', round: 1 });
    expect(await rex.try(`DELETE tournaments/${id}`)).toBe('not-yours');
    await rex.get('POST account/deletion', { password });
    expect((await admin.call('POST tournaments/:id/takeover', { id })).you.organiser).toBe(true);
    await admin.call('POST tournaments/:id/orders', { id, kind: 'hold', on: true });

    const { gameId } = rounds[0].pairings[0];
    const socket = await bo.connect();
    await socket.watch(gameId);
    await socket.ask({ type: 'subscribe', topic: `tournament/${id}` });
    await admin.call('DELETE tournaments/:id', { id });
    await socket.until(() => socket.record?.status === 'over' && socket.last('unsubscribed'));
    expect(await bo.get('tournaments')).toEqual([]);
    expect(await bo.text(`games/${gameId}.pgn`)).toContain('[Event "?"]');
    await socket.ask({ type: 'my-games' });
    expect(socket.last('my-games').games).toMatchObject([{ tournament: { name: '?' } }]);
    expect(await socket.ask({ type: 'subscribe', topic: `chat/game/${gameId}` })).toBe('ok');
    expect(await acts()).toEqual(['take-over', 'remove-tournament']);
    // Games that end later are still rated and filed.
    const later = await beat([bo, cy]);
    await eventually(async () => expect(await bo.text('games')).toContain(later));
  });
});

test('nothing of a deleted account can be read in the SQLite files', async ({ skip }) => {
  const { database, bo, rex, act } = await club('SQLite', skip);
  const { line, black, room } = await chat(bo, rex, 'I live in Quedlinburg');
  await bo.get('POST reports', { kind: 'line', id: line.id, reason: '' });
  await bo.get('POST blocks', { kind: 'name', id: 'Rexford' });
  await act('Rexford', 'refund');
  const files = () =>
    readdirSync(dirname(database), { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => readFileSync(join(dirname(database), name), 'latin1'))
      .join();
  expect(files()).toContain('Quedlinburg');
  const deletion = rex.get('POST account/deletion', { password });
  for (let count = 0; count < 8; count++)
    black.send({ type: 'say', id: 100 + count, room, text: 'Rexford again' });
  await deletion;
  await eventually(async () => expect(files().match(/.{0,30}(rexford|Quedlinburg)/gi)).toBeNull());
});
