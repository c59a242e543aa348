import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { timeLeft } from '../game/clock.ts';
import { PROTOCOL_VERSION, SOCKET_PATH } from '../protocol/version.ts';
import { Capacity } from './games/capacity.ts';
import { GameLog } from './games/game-log.ts';
import { DATABASE_KINDS, temporaryDatabase, temporaryFolder } from './testing/databases.ts';
import { OPENING, play, startGame } from './testing/games.ts';
import { Guest, PLAIN_CHALLENGE } from './testing/guest.ts';
import { eventually } from './testing/members.ts';
import { healthOf, testServer } from './testing/servers.ts';

const clock = (baseMs: number, incrementMs = 0) =>
  ({ timing: { kind: 'clock', baseMs, incrementMs } }) as const;

/** The same player, on a socket that answers the server's ping this late. */
async function onSlowLine(url: string, player: Guest, delayMs: number) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/${SOCKET_PATH}`, { autoPong: false });
  const guest = new Guest(socket, player.secret);
  socket.on('open', () =>
    guest.send({ type: 'hello', version: PROTOCOL_VERSION, secret: guest.secret }),
  );
  await new Promise((resolve) =>
    socket.on('ping', () => {
      // One that comes before the welcome measures nothing.
      if (guest.last('welcome')) setTimeout(() => socket.pong(undefined, true, resolve), delayMs);
    }),
  );
  await guest.watch(player.gameId);
  return guest;
}

describe('network delay', () => {
  test.each([
    ['is credited as measured', 600_000, 120, (ms) => ms >= 115 && ms <= 500],
    [
      'is credited 500 ms at most, however long it is made to look',
      600_000,
      700,
      (ms) => ms === 500,
    ],
    ['is credited a 300th of a short clock at most', 30_000, 200, (ms) => ms === 100],
  ])('%s', async (_, baseMs, delayMs, isRight) => {
    const { url } = await testServer();
    const pair = await startGame(url, clock(baseMs));
    await play(pair, OPENING.slice(0, 2));
    const white = await onSlowLine(url, pair.white, delayMs);
    await white.move(OPENING[2]);
    const [before, { at, lagMs }] = white.events.slice(-2);
    expect(lagMs).toSatisfy(isRight);
    const chargedMs = Math.max(0, at - before.at - lagMs);
    expect(white.record.clock.remainingMs.white).toBe(baseMs - chargedMs);
  });

  test('never adds to a clock, and is not the client’s to name', async () => {
    const { url } = await testServer();
    const pair = await startGame(url, clock(600_000));
    await pair.white.move(OPENING[0]);
    const white = await onSlowLine(url, pair.white, 500);
    await pair.black.move(OPENING[1], 3);
    await white.act({ kind: 'move', uci: OPENING[2], lagMs: 60_000 }, 4);
    expect(white.events.at(-1).lagMs).toBe(500);
    expect(white.record.clock.remainingMs.white).toBeLessThanOrEqual(600_000);
  });
});

test('after an outage the clocks wait until a slow app is back with its move', async () => {
  const database = join(temporaryFolder(), 'games.db');
  const first = await testServer({ database });
  const pair = await startGame(first.url, clock(60_000));
  await play(pair, OPENING.slice(0, 2));
  await first.close();
  const file = new Database(database);
  file.exec('update timeline set wall = wall - 90000');
  const [{ game_time: stoppedAt }] = file.prepare('select game_time from timeline').all([]);
  file.close();

  const white = await Guest.connect((await testServer({ database })).url, pair.white.secret);
  expect(white.last('welcome')).toMatchObject({ now: stoppedAt, pausedMs: expect.any(Number) });
  await white.watch(pair.gameId);
  await white.move(OPENING[2]);
  expect(white.events.at(-1).at).toBe(stoppedAt);
  expect(white.record.clock.remainingMs.white).toBe(
    timeLeft(pair.white.record.clock, 'white', stoppedAt),
  );
});

test.for(DATABASE_KINDS)(
  'on %s, a flag falls although moves have put off the deadline that was stored',
  async (kind, { skip }) => {
    const { url } = await testServer({ database: await temporaryDatabase(kind, skip) });
    const pair = await startGame(url, clock(2000, 1000));
    for (const [ply, uci] of OPENING.entries())
      await (ply % 2 ? pair.black : pair.white).move(uci, ply + 2);
    expect((await pair.white.until(() => pair.white.record.result)).reason).toBe('timeout');
  },
);

test('a player who looks at another screen is present', async () => {
  const pair = await startGame((await testServer({ limits: { claimAfterMs: 0 } })).url, clock(6e5));
  await play(pair, OPENING);
  await pair.black.ask({ type: 'unwatch' });
  expect(await pair.white.act({ kind: 'claim-win' })).toBe('not-allowed');
  await pair.black.ask({ type: 'my-games' });
  await pair.white.act({ kind: 'offer', offer: 'draw' });
  await pair.black.until(() => pair.black.last('my-games').games[0].offers?.draw === 'white');
});

test.each(['\u200b\u200b', '\u3164', '\u2800 \u00ad', '\u200d\ufe0f'])(
  'the invisible name %j is refused',
  async (name) => {
    const guest = await Guest.connect((await testServer()).url);
    await expect(guest.create({}, name)).rejects.toThrow('bad-message');
  },
);

describe('load', () => {
  test('refused requests do not read an unwatched game again and again', async () => {
    const pair = await startGame((await testServer()).url);
    await play(pair, OPENING);
    for (const player of [pair.white, pair.black]) await player.ask({ type: 'unwatch' });
    const load = vi.spyOn(GameLog, 'load');
    onTestFinished(() => load.mockRestore());
    for (let count = 0; count < 20; count++)
      expect(await pair.black.move(OPENING[0])).toBe('not-your-turn');
    expect(load.mock.calls.length).toBeLessThan(2);
  });

  test('a full server refuses new games, plays on, and takes games again when one ends', async () => {
    const { url } = await testServer({ limits: { games: 1 } });
    const pair = await startGame(url);
    const late = await Guest.connect(url);
    const create = (guest: Guest) =>
      guest.ask({ type: 'create', challenge: PLAIN_CHALLENGE, name: 'Cy' });
    expect(await healthOf(url)).toMatchObject({ gamesInMemory: 1 });
    expect(await create(late)).toBe('server-busy');
    expect(await create(pair.white)).toBe('server-busy');
    await play(pair, OPENING);
    await pair.white.act({ kind: 'resign' });
    await eventually(async () => expect(await create(late)).toBe('ok'));
  });

  test('so does one that falls behind, but not for one slow moment of a quiet one', () => {
    const isFull = (moves: number, waitedMs: number, utilization: number) => {
      const capacity = new Capacity(() => false);
      for (let move = 0; move < moves; move++) capacity.note(waitedMs);
      capacity.review(utilization);
      return capacity.isFull;
    };
    expect([isFull(3000, 50, 1), isFull(3000, 400, 0.3)]).toEqual([true, true]);
    expect([isFull(3000, 5, 1), isFull(3000, 50, 0.3), isFull(5, 400, 1)]).not.toContain(true);
  });
});
