import { describe, expect, test, vi } from 'vitest';
import { readGames } from '../../game/pgn/read.ts';
import { withChanges } from '../../protocol/changes.ts';
import { standingsOf } from '../../protocol/club/standings.ts';
import { CLUB_TERMS, GUEST_HEADER } from '../../protocol/club/terms.ts';
import type { Order, Settings, TournamentView } from '../../protocol/club/tournament.ts';
import { LogWriter } from '../games/store/log-writer.ts';
import { guestKeyOf } from '../platform/ids.ts';
import { RATES } from '../platform/limits.ts';
import { DATABASE_KINDS, temporaryDatabase } from '../testing/databases.ts';
import { OPENING } from '../testing/games.ts';
import { eventually, Member, PASSWORD, seatBoth, shown } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';
import { skipAhead, stopTime } from '../testing/time.ts';
import { SETTINGS } from './testing/events.ts';

/** An organiser on the first server, and guests named P0, P1 and so on, spread over all. */
async function evening(urls: string[], count: number, settings: Partial<Settings> = {}) {
  const organiser = new Member(urls[0]);
  const { id } = await organiser.get('POST tournaments', {
    ...SETTINGS,
    ...settings,
  });
  const path = `tournaments/${id}`;
  const players: Member[] = [];
  const enter = async () => {
    const player = new Member(urls[players.length % urls.length]);
    await player.get(`POST ${path}/entry`, { name: `P${players.push(player) - 1}` });
  };
  while (players.length < count) await enter();
  const follower = await new Member(urls[urls.length - 1]).connect();
  await follower.ask({ type: 'subscribe', topic: `tournament/${id}` });
  const when = (test: (view: TournamentView) => unknown) =>
    shown(follower, `tournament/${id}`, test);
  const sit = async (entrant: number, gameId = '') => {
    const socket = await players[entrant].connect();
    await socket.watch(gameId);
    return socket;
  };
  return {
    ...{ id, path, organiser, players, follower, enter, when, sit },
    order: (order: Order) => organiser.try(`POST ${path}/orders`, order),
    round: async (number: number) =>
      (await when(({ rounds }) => rounds[number - 1])).rounds[number - 1],
  };
}

describe.each(DATABASE_KINDS)('on %s, with two instances', (kind) => {
  test('a Swiss with a late entry, a no-show, a removal and a correction', async ({ skip }) => {
    const database = await temporaryDatabase(kind, skip);
    const urls = [(await testServer({ database })).url, (await testServer({ database })).url];
    const event = await evening(urls, 3, { rounds: 2 });
    const { order, round, when, players, path, organiser } = event;
    await (await players[1].connect()).ask({ type: 'my-games' });
    await order({ kind: 'start', round: 1 });
    expect(await order({ kind: 'start', round: 1 })).toBe('ok');
    await order({ kind: 'hold', on: true });
    await event.enter();
    await event.follower.watch((await round(1)).pairings[0].gameId);
    await event.follower.until(() => event.follower.presence?.joiner.here);
    await skipAhead(database, SETTINGS.noShowMs);
    const first = await when(({ rounds }) => rounds[0]?.pairings[0].score);
    expect(first.rounds).toMatchObject([
      { pairings: [{ white: 0, black: 1, score: '-/+' }], bye: 2 },
    ]);
    expect(first.entrants[0].status).toBe('absent');
    expect(first.nextRoundAt).toBeUndefined();

    await order({ kind: 'hold', on: false });
    expect(await round(2)).toMatchObject({ pairings: [{ white: 1, black: 2 }], bye: 3 });
    await order({ kind: 'remove', entrant: 1 });
    await order({ kind: 'score', round: 1, board: 1, score: '1/2-1/2' });
    const last = await when(({ rounds }) => rounds[0].pairings[0].corrected);
    expect(last.status).toBe('finished');
    expect(standingsOf(last).map(({ entrant, points }) => `P${entrant} ${points}`)).toEqual([
      'P2 2',
      'P3 1',
      'P0 0.5',
      'P1 0.5',
    ]);
    expect(await players[0].try(`POST ${path}/entry`, {})).toBe('entries-closed');
    const games = readGames(await organiser.text(`${path}/games.pgn`));
    expect(
      games.map(({ game }) =>
        ['Event', 'Round', 'White', 'ScoredAs'].map((tag) => game?.tags.get(tag)),
      ),
    ).toEqual([
      ['Club night', '1', 'P0', '1/2-1/2'],
      ['Club night', '2', 'P1', '-/+'],
    ]);
    expect(await organiser.text(`${path}/standings.csv`)).toContain('1,1,"P2",,2,');
  });

  test('if neither player shows up, both lose and are paired no more', async ({ skip }) => {
    const { url } = await testServer({ database: await temporaryDatabase(kind, skip) });
    const { order, when, players } = await evening([url], 2, { noShowMs: 1000 });
    await order({ kind: 'start', round: 1 });
    expect(await when(({ rounds }) => rounds[0]?.pairings[0].score)).toMatchObject({
      rounds: [{ pairings: [{ score: '-/-' }] }],
      entrants: [{ status: 'absent' }, { status: 'absent' }],
    });
    const socket = await players[0].connect();
    await socket.ask({ type: 'my-games' });
    expect(socket.last('my-games')?.games[0].result).toEqual({
      reason: 'aborted',
      cause: 'no-show',
    });
  });

  test('a result that the organiser sets stops its game on every instance, or is not set', async ({
    skip,
  }) => {
    const database = await temporaryDatabase(kind, skip);
    const urls = [(await testServer({ database })).url, (await testServer({ database })).url];
    const { order, round, sit, organiser, path } = await evening(urls, 2);
    await order({ kind: 'start', round: 1 });
    const [{ gameId }] = (await round(1)).pairings;
    const sockets = [await sit(0, gameId), await sit(1, gameId)];
    const score = { kind: 'score', round: 1, board: 1, score: '0-1' } as const;
    const stop = vi.spyOn(LogWriter.prototype, 'appendIn').mockRejectedValueOnce(new Error('lost'));
    expect(await order(score).finally(() => stop.mockRestore())).toBe('server-error');
    expect((await organiser.get(path)).rounds[0].pairings[0].score).toBeUndefined();
    await Promise.all([order(score), sockets[0].move(OPENING[0])]);
    for (const socket of sockets)
      expect(await socket.until(() => socket.record?.result)).toEqual({
        reason: 'aborted',
        cause: 'ruling',
        awarded: 'black',
      });
    expect((await organiser.get(path)).rounds[0].pairings[0].score).toBe('0-1');
  });

  test('chat reaches those in the room, unless they mute or the organiser silences', async ({
    skip,
  }) => {
    const database = await temporaryDatabase(kind, skip);
    const urls = [(await testServer({ database })).url, (await testServer({ database })).url];
    const { id, players, order, follower } = await evening(urls, 2);
    const [room, topic] = [`tournament/${id}`, `chat/tournament/${id}`];
    const [loud, quiet] = await Promise.all(players.map((player) => player.connect()));
    const say = (text: string, by = loud) => by.ask({ type: 'say', room, text });
    const heard = (count: number) => shown(quiet, topic, ({ lines }) => lines.length === count);
    await quiet.ask({ type: 'subscribe', topic });
    await say('<b>hi</b>\n\0all');
    const [line] = (await heard(1)).lines;
    expect(line).toMatchObject({ name: 'P0', text: '<b>hi</b> all', own: false, organiser: false });
    expect(await follower.ask({ type: 'subscribe', topic })).toBe('not-yours');
    expect(await say('hi', follower)).toBe('not-yours');
    expect(await follower.ask({ type: 'mute', line: line.id, on: true })).toBe('not-yours');

    await quiet.ask({ type: 'mute', line: line.id, on: true });
    expect((await heard(0)).muted).toEqual([{ line: line.id, name: 'P0' }]);
    await quiet.ask({ type: 'mute', line: line.id, on: false });
    await heard(1);
    await order({ kind: 'silence', entrant: 0, on: true });
    await heard(0);
    expect(await say('still here')).toBe('silenced');
    await order({ kind: 'remove', entrant: 0 });
    expect(await loud.ask({ type: 'subscribe', topic })).toBe('not-yours');

    expect(await say('x'.repeat(CLUB_TERMS.chatLength + 1), quiet)).toBe('bad-message');
    stopTime();
    for (let count = 0; count < RATES.chatLines.most; count++)
      expect(await say('x', quiet)).toBe('ok');
    // Only PostgreSQL carries counts from one instance to another.
    expect(
      await say(
        'x',
        await new Member(urls[kind === 'SQLite' ? 1 : 0], players[1].secret).connect(),
      ),
    ).toBe('too-fast');
  });
});

test('a round robin forfeits the games of whoever leaves, and has room where it has a bye', async () => {
  const { url } = await testServer();
  const event = await evening([url], 3, { system: 'round-robin' });
  const { order, round, players, path, follower, id } = event;
  await order({ kind: 'start', round: 1 });
  const [{ white, gameId }] = (await round(1)).pairings;
  await event.when(({ hasRoom }) => hasRoom);
  await event.enter();
  await event.when(({ hasRoom }) => !hasRoom);
  await expect(event.enter()).rejects.toThrow('entries-closed');
  await players[0].get(`DELETE ${path}/entry`);

  const seated = await event.sit(white, gameId);
  await seated.move(OPENING[0]);
  const wall = async (seen: number[]) => {
    await follower.ask({ type: 'wall', tournamentId: id, round: 1, seen });
    return follower.last('ok')?.data;
  };
  expect(await wall([2])).toMatchObject([{ gameId, seq: 3, moves: [OPENING[0]] }]);
  expect(await wall([3])).toEqual([]);
  expect(await order({ kind: 'start', round: 2 })).toBe('not-now');
  await seated.act({ kind: 'resign' });
  expect((await round(2)).pairings).toMatchObject([
    { white: 3, black: 2, gameId: expect.any(String) },
    { white: 0, black: 1, score: '-/+' },
  ]);
});

test('a round robin is shown with more rounds than a Swiss may have', async () => {
  const { order, when } = await evening([(await testServer()).url], 22, { system: 'round-robin' });
  await order({ kind: 'start', round: 1 });
  expect((await when(({ rounds }) => rounds[0])).settings.rounds).toBe(21);
});

test('only the organiser gives orders, and an unlisted tournament is found only by its link', async () => {
  const { url } = await testServer();
  const { id, path, players, organiser, order, round } = await evening([url], 3, { listed: false });
  const stranger = await Member.signedUp(url, 'Anna');
  await order({ kind: 'start', round: 1 });
  const before = await organiser.text(path);
  const orders: Order[] = [
    { kind: 'start', round: 2 },
    { kind: 'hold', on: true },
    { kind: 'close-entries', on: true },
    { kind: 'finish' },
    { kind: 'rounds', rounds: 1 },
    { kind: 'score', round: 1, board: 1, score: '1-0' },
    { kind: 'silence', entrant: 1, on: true },
    ...(['withdraw', 'remove', 'readmit'] as const).map((kind) => ({ kind, entrant: 1 })),
  ];
  for (const other of [stranger, players[0]])
    for (const each of orders)
      expect(await other.try(`POST ${path}/orders`, each)).toBe('not-yours');
  expect(await stranger.try(`DELETE ${path}/entry`)).toBe('not-yours');
  for (const name of ['p1', 'ANNA'])
    expect(await new Member(url).try(`POST ${path}/entry`, { name })).toBe('name-taken');
  expect(await order({ kind: 'remove', entrant: 9 })).toBe('no-such-player');
  expect(await order({ kind: 'score', round: 2, board: 1, score: '1-0' })).toBe('no-such-game');
  expect(await organiser.text(path)).toBe(before);
  for (const { secret } of [organiser, ...players])
    expect(before).not.toContain(guestKeyOf(secret));

  await order({ kind: 'remove', entrant: 2 });
  expect(await players[2].try(`POST ${path}/entry`, {})).toBe('removed');
  const { gameId } = (await round(1)).pairings[0];
  const socket = await players[0].connect();
  await socket.watch(gameId ?? '');
  await socket.act({ kind: 'resign' });
  await eventually(async () => expect(await players[0].text('games')).toContain(gameId));
  for (const route of ['tournaments', 'games'])
    expect(await stranger.text(route)).not.toContain(id);
  expect(await players[0].text('tournaments')).toContain(id);
  expect(await stranger.try(`tournaments/${'x'.repeat(16)}`)).toBe('no-such-tournament');

  const rated = await organiser.get('POST tournaments', {
    ...SETTINGS,
    rated: true,
  });
  expect(await players[0].try(`POST tournaments/${rated.id}/entry`, { name: 'P' })).toBe(
    'account-needed',
  );
});

test('an account displaces a guest of its name, and closed entries keep out only newcomers', async () => {
  const { url } = await testServer();
  const { path, players, order, enter, when } = await evening([url], 2);
  await (await Member.signedUp(url, 'p1')).get(`POST ${path}/entry`, {});
  await players[0].get(`DELETE ${path}/entry`);
  await order({ kind: 'close-entries', on: true });
  const { entrants } = await when(({ hasRoom }) => !hasRoom);
  expect(entrants.map(({ name }) => name)).toEqual(['P0', 'P1 (guest)', 'p1']);
  await expect(enter()).rejects.toThrow('entries-closed');
  expect(await players[0].try(`POST ${path}/entry`, {})).toBe('ok');
  await order({ kind: 'close-entries', on: false });
  await enter();
});

test('a game’s chat is for its two players, and stays out of its log', async () => {
  const { url } = await testServer();
  const { white, black, gameId } = await seatBoth([new Member(url), new Member(url)], {
    listed: true,
  });
  const [room, topic] = [`game/${gameId}`, `chat/game/${gameId}`];
  await black.ask({ type: 'subscribe', topic });
  await white.ask({ type: 'say', room, text: 'Good luck' });
  const [line] = (await shown(black, topic, ({ lines }) => lines.length > 0)).lines;
  expect(line).toMatchObject({ name: 'Ada', text: 'Good luck' });
  for (const member of [new Member(url), await Member.signedUp(url, 'Cy')]) {
    const spectator = await member.connect();
    await spectator.watch(gameId);
    expect(await spectator.ask({ type: 'subscribe', topic })).toBe('not-a-player');
    expect(await spectator.ask({ type: 'say', room, text: 'Take it!' })).toBe('not-a-player');
    expect(await spectator.ask({ type: 'mute', line: line.id, on: true })).toBe('not-a-player');
    expect(JSON.stringify(spectator.messages)).not.toContain('Good luck');
  }
});

test('a guest who organises and then takes over another guest stays the organiser', async () => {
  const { url } = await testServer();
  const { path, organiser } = await evening([url], 0);
  const other = new Member(url);
  const headers = { [GUEST_HEADER]: `${other.secret}, ${organiser.secret}` };
  expect(await other.try(`POST ${path}/orders`, { kind: 'finish' }, headers)).toBe('ok');
});

test('a guest who organises and then signs in stays the organiser, on that device', async () => {
  const { url } = await testServer();
  const { id, organiser, enter } = await evening([url], 0);
  const phone = await Member.signedUp(url, 'Anna');
  await organiser.enter('POST sessions', { name: 'Anna', password: PASSWORD });
  const topic = `tournament/${id}`;
  const sockets = [await phone.connect(), await organiser.connect()];
  for (const socket of sockets) await socket.ask({ type: 'subscribe', topic });
  await enter();
  const views = sockets.map((socket) => shown(socket, topic, (view) => view.entrants[0]));
  expect((await Promise.all(views)).map(({ you }) => you.organiser)).toEqual([false, true]);
});

test('a subscriber who asks for changes is sent only those, and ends with the same state', async () => {
  const { url } = await testServer();
  const { id, path, players, order } = await evening([url], 8);
  const socket = await players[3].connect();
  await socket.ask({ type: 'subscribe', topic: `tournament/${id}`, changes: true });
  const changes = () =>
    socket.messages.flatMap((each) => (each.type === 'topic-changes' ? [each.changes] : []));
  await order({ kind: 'start', round: 1 });
  await socket.until(() => changes().length === 1);
  await order({ kind: 'score', round: 1, board: 2, score: '1-0' });
  await socket.until(() => changes().length === 2);
  expect(changes()[1]).toEqual([
    [['rounds', '0', 'pairings', '1', 'score'], '1-0'],
    [['rounds', '0', 'pairings', '1', 'corrected'], true],
  ]);
  expect(changes().reduce(withChanges, socket.last('topic')?.data)).toEqual(
    await players[3].get(path),
  );
});
