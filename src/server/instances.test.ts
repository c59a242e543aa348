import { expect, test } from 'vitest';
import type { Action } from '../protocol/messages.ts';
import { turnOf } from '../protocol/record.ts';
import { toGame } from '../protocol/to-game.ts';
import { runOnPostgres, temporaryDatabase } from './testing/databases.ts';
import { OPENING, play, quietMove, startGame } from './testing/games.ts';
import { Guest, SocketClosed } from './testing/guest.ts';
import { healthOf, testProcess, testServer } from './testing/servers.ts';

const PATIENTLY = { timeout: 60_000 };

async function tab(url: string, of: Guest) {
  const guest = await Guest.connect(url, of.secret);
  await guest.watch(of.gameId);
  return guest;
}

/** Each player's two tabs act at once: two different moves against offers and their answers. */
async function race(whites: Guest[], blacks: Guest[], round: number, midway = () => {}) {
  const [movers, others] =
    whites[0].record && turnOf(whites[0].record) === 'white' ? [whites, blacks] : [blacks, whites];
  const seen = movers[0].events.length;
  const moves = [0, 1].map((index) => quietMove(movers[0], round + 11 * index));
  const offers: Action[] = [
    { kind: 'offer', offer: round % 2 ? 'draw' : 'takeback' },
    { kind: round % 3 ? 'decline' : 'offer', offer: round % 3 ? 'draw' : 'takeback' },
  ];
  const cutOff = (error: unknown) =>
    error instanceof SocketClosed ? 'cut off' : Promise.reject(error);
  const pending = [
    ...movers.map((guest, index) => guest.move(moves[index], seen)),
    ...others.map((guest, index) => guest.act(offers[index])),
  ].map((answer) => answer.catch(cutOff));
  midway();
  const answers = await Promise.all(pending);
  const accepted = new Set(moves.filter((_, index) => answers[index] === 'ok'));
  return { answers, accepted: [...accepted] };
}

async function expectAgreement(guests: Guest[]) {
  const seq = Math.max(...guests.map(({ events }) => events.length));
  await Promise.all(guests.map((guest) => guest.untilSeq(seq)));
  for (const guest of guests)
    expect(guest.events.slice(0, seq)).toEqual(guests[0].events.slice(0, seq));
}

test('two instances agree on a raced game, also when one dies', async ({ skip }) => {
  const database = await temporaryDatabase('PostgreSQL', skip);
  // Both migrate the empty database at once.
  const [a, b] = await Promise.all([testProcess(database), testProcess(database)]);
  const pair = await startGame(a.url, {}, b.url);
  await play(pair, OPENING);
  const whites = [pair.white, await tab(b.url, pair.white)];
  const blacks = [await tab(a.url, pair.black), pair.black];
  const played = [...OPENING];
  for (let round = 0; round < 30; round++) {
    const { answers, accepted } = await race(whites, blacks, round);
    expect(answers).not.toContain('unavailable');
    expect(accepted).toHaveLength(1);
    played.push(...accepted);
    await expectAgreement([...whites, ...blacks]);
  }

  const { accepted } = await race(whites, blacks, 30, () => void b.stop('SIGKILL'));
  whites[1] = await tab(a.url, whites[1]);
  blacks[1] = await tab(a.url, blacks[1]);
  await expectAgreement([...whites, ...blacks]);
  const moves = whites[1].record?.moves.map(({ uci }) => uci);
  expect(moves).toHaveLength(played.length + 1);
  expect(moves?.slice(0, played.length + accepted.length)).toEqual([...played, ...accepted]);
  expect((await race(whites, blacks, 31)).accepted).toHaveLength(1);
  await expectAgreement([...whites, ...blacks]);
  expect(whites[0].record && toGame(whites[0].record).history()).toHaveLength(played.length + 2);
});

test('presence, lists and flags cross instances, and outlive one', async ({ skip }) => {
  const database = await temporaryDatabase('PostgreSQL', skip);
  const [a, b] = [await testServer({ database }), await testProcess(database)];
  const pair = await startGame(a.url, {}, b.url);
  await pair.white.until(() => pair.white.presence?.joiner.here);
  const doomed = await startGame(b.url, {
    timing: { kind: 'clock', baseMs: 2000, incrementMs: 0 },
  });
  const list = await Guest.connect(a.url, doomed.white.secret);
  await list.ask({ type: 'my-games' });
  await play(doomed, OPENING.slice(0, 2));
  await list.until(() => list.last('my-games')?.games[0].plies === 2);
  await b.stop('SIGKILL');
  expect(await list.until(() => list.last('my-games')?.games[0].result)).toEqual({
    winner: 'black',
    reason: 'timeout',
  });
  await pair.white.until(() => pair.white.presence?.joiner.here === false);
});

test('a move arrives although its notification was lost', async ({ skip }) => {
  const database = await temporaryDatabase('PostgreSQL', skip);
  const [a, b] = [await testServer({ database }), await testServer({ database })];
  const pair = await startGame(a.url, {}, b.url);
  const { rowCount } = await runOnPostgres(
    `select pg_terminate_backend(pid, 5000) from pg_stat_activity
     where datname = current_database() and application_name = 'triagonal-listener'`,
    database,
  );
  expect(rowCount).toBe(2);
  await play(pair, OPENING);
  expect(pair.black.events).toEqual(pair.white.events);
});

test('a lost PostgreSQL acknowledges nothing, and play resumes when it is back', async ({
  skip,
}) => {
  const database = await temporaryDatabase('PostgreSQL', skip);
  const name = new URL(database).pathname.slice(1);
  const { url } = await testServer({ database });
  const { white, black } = await startGame(url);
  await runOnPostgres(`alter database ${name} allow_connections false`);
  await runOnPostgres(
    `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
  );
  expect(await white.move(OPENING[0])).toBe('unavailable');
  expect((await fetch(`${url}/healthz`)).status).toBe(503);
  expect(black.events).toHaveLength(2);
  await runOnPostgres(`alter database ${name} allow_connections true`);
  await expect.poll(() => healthOf(url), PATIENTLY).toMatchObject({ status: 'ok' });
  expect(await white.move(OPENING[0])).toBe('ok');
  await black.untilSeq(3);
});

test('an instance that was forgotten while cut off reports its players again', async ({ skip }) => {
  const database = await temporaryDatabase('PostgreSQL', skip);
  const { url } = await testServer({ database, limits: { claimAfterMs: 0 } });
  const pair = await startGame(url, { timing: { kind: 'clock', baseMs: 600_000, incrementMs: 0 } });
  await play(pair, OPENING);
  await pair.white.until(() => pair.white.presence?.joiner.here);
  await runOnPostgres(
    `delete from attendance;
     select pg_terminate_backend(pid, 5000) from pg_stat_activity
     where datname = current_database() and application_name = 'triagonal-listener'`,
    database,
  );
  const seated = async () =>
    (await runOnPostgres('select from attendance where sockets > 0', database)).rowCount;
  // Each player counts as connected, and as looking at the game.
  await expect.poll(seated, { ...PATIENTLY, interval: 250 }).toBe(4);
  expect(await pair.white.act({ kind: 'claim-win' })).toBe('not-allowed');
});
