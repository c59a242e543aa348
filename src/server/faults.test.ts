import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { timeLeft } from '../game/clock.ts';
import type { GameEvent } from '../protocol/events.ts';
import { turnOf } from '../protocol/record.ts';
import { DATABASE_KINDS, temporaryDatabase, temporaryFolder } from './testing/databases.ts';
import { OPENING, play, quietMove, startGame } from './testing/games.ts';
import { Guest, SocketClosed } from './testing/guest.ts';
import { healthOf, testProcess, testServer } from './testing/servers.ts';

/** One game as its players remember it from one life of the server to the next. */
interface Table {
  readonly gameId: string;
  readonly secrets: { readonly white: string; readonly black: string };
  /** All that any player has been shown. */
  shown: GameEvent[];
  readonly acknowledged: string[];
  unconfirmed?: { uci: string; seen: number; side: 'white' | 'black' };
}

async function returnTo(table: Table, url: string) {
  const white = await Guest.connect(url, table.secrets.white);
  const black = await Guest.connect(url, table.secrets.black);
  const players = { white, black };
  await Promise.all([white.watch(table.gameId), black.watch(table.gameId)]);
  expect(white.events.slice(0, table.shown.length)).toEqual(table.shown);
  if (table.unconfirmed) {
    const { uci, seen, side } = table.unconfirmed;
    expect(await players[side].move(uci, seen)).toBe('ok');
    table.acknowledged.push(uci);
  }
  for (const player of [white, black]) await player.untilSeq(table.acknowledged.length + 2);
  expect(white.record?.moves.map(({ uci }) => uci)).toEqual(table.acknowledged);
  return players;
}

async function playUntilCutOff(
  table: Table,
  players: Record<'white' | 'black', Guest>,
  onMove: () => void,
) {
  try {
    for (;;) {
      table.unconfirmed = undefined;
      for (const player of Object.values(players))
        await player.untilSeq(table.acknowledged.length + 2);
      const side = players.white.record ? turnOf(players.white.record) : 'white';
      const mover = players[side];
      const uci = quietMove(mover, 7 * mover.events.length);
      table.unconfirmed = { uci, seen: mover.events.length, side };
      expect(await mover.move(uci)).toBe('ok');
      table.acknowledged.push(uci);
      onMove();
    }
  } catch (error) {
    if (!(error instanceof SocketClosed)) throw error;
  }
  table.shown = [players.white.events, players.black.events].sort((a, b) => b.length - a.length)[0];
}

test('20 SIGKILLs in mid-play lose no acknowledged move, and double none that is resent', async () => {
  const database = join(temporaryFolder(), 'games.db');
  let server = await testProcess(database);
  const tables: Table[] = [];
  for (let count = 0; count < 4; count++) {
    const { white, black, gameId } = await startGame(server.url);
    tables.push({
      gameId,
      secrets: { white: white.secret, black: black.secret },
      shown: [],
      acknowledged: [],
    });
  }
  let resent = 0;
  for (let life = 0; life < 20; life++) {
    const { url, stop } = server;
    const seated = await Promise.all(tables.map((table) => returnTo(table, url)));
    let movesLeft = 4 + (life % 7);
    const onMove = () => void (--movesLeft === 0 && stop('SIGKILL'));
    await Promise.all(tables.map((table, index) => playUntilCutOff(table, seated[index], onMove)));
    resent += tables.filter(({ unconfirmed }) => unconfirmed).length;
    await stop('SIGKILL');
    server = await testProcess(database);
  }
  for (const table of tables) await returnTo(table, server.url);
  expect(resent).toBeGreaterThan(0);
}, 300_000);

describe.each(DATABASE_KINDS)('on %s', (kind) => {
  test('downtime is not charged, and the flag still falls afterwards', async ({ skip }) => {
    const database = await temporaryDatabase(kind, skip);
    const first = await testProcess(database);
    const pair = await startGame(first.url, {
      timing: { kind: 'clock', baseMs: 2000, incrementMs: 0 },
    });
    await play(pair, OPENING.slice(0, 2));
    await first.stop('SIGKILL');
    // The downtime itself: longer than all of White's time.
    await sleep(2100);
    const guest = await Guest.connect((await testServer({ database })).url, pair.white.secret);
    const clock = pair.white.record?.clock;
    expect(clock && timeLeft(clock, 'white', guest.last('welcome')?.now ?? 0)).toBeGreaterThan(0);
    await guest.watch(pair.gameId);
    expect(await guest.until(() => guest.record?.result)).toEqual({
      winner: 'black',
      reason: 'timeout',
    });
  });
});

test('SIGTERM tells clients to come back, and ends with status 0', async () => {
  const server = await testProcess(join(temporaryFolder(), 'games.db'));
  const { white } = await startGame(server.url);
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(await white.until(() => white.closeCode)).toBe(1012);
  expect(server.log()).toContain('Server stopped');
});

test('a deleted database acknowledges nothing', async () => {
  const database = join(temporaryFolder(), 'games.db');
  const { url } = await testServer({ database });
  const { white, black } = await startGame(url);
  rmSync(database);
  expect(await white.move(OPENING[0])).toBe('unavailable');
  expect((await healthOf(url)).status).toBe('database-unavailable');
  expect([white.events.length, black.events.length]).toEqual([2, 2]);
});

test.skipIf(process.platform === 'win32')(
  'a disk that takes no more acknowledges only what it took',
  async () => {
    const database = join(temporaryFolder(), 'games.db');
    // A limit on the size of this process's files makes writes fail as a full disk does.
    const limited = [
      'bash',
      '-c',
      'trap "" XFSZ; ulimit -f 600; exec "$@"',
      'bash',
      process.execPath,
    ];
    const server = await testProcess(database, limited);
    const { white, black, gameId } = await startGame(server.url);
    let stored = 0;
    for (; stored < 90; stored++) {
      const mover = stored % 2 ? black : white;
      await mover.untilSeq(stored + 2);
      if ((await mover.move(quietMove(mover, stored))) !== 'ok') break;
    }
    expect((white.last('refused') ?? black.last('refused'))?.code).toBe('unavailable');
    await server.stop('SIGKILL');
    expect(server.log()).toContain('The database failed');
    const reader = await Guest.connect((await testServer({ database })).url);
    await reader.watch(gameId);
    expect(reader.record?.moves).toHaveLength(stored);
  },
);
