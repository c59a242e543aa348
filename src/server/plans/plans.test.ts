import { expect, test } from 'vitest';
import { openStorage } from '../platform/storage/storage.ts';
import { MIGRATIONS } from '../subjects.ts';
import { DATABASE_KINDS, temporaryDatabase } from '../testing/databases.ts';
import { OPENING, play, startGame } from '../testing/games.ts';
import { Guest } from '../testing/guest.ts';
import { Member, seatBoth, shown } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';

const OTHER = ['Ab2Ab3', 'Eb4Eb3'];
const plan = (player: Guest, lines: string[][], seen?: number) =>
  player.ask({ type: 'plan', gameId: player.gameId, lines, seen });
const movesOf = ({ record }: Guest) => record.moves.map(({ uci }) => uci);

async function planOf(player: Guest) {
  const topic = `plan/${player.gameId}/${player.seat}`;
  await player.ask({ type: 'subscribe', topic });
  return shown(player, topic);
}

test.for(DATABASE_KINDS)(
  'the server follows a plan, and tells the opponent nothing, on %s',
  async (kind, { skip }) => {
    const database = await temporaryDatabase(kind, skip);
    const first = await testServer({ database });
    const second = kind === 'SQLite' ? first : await testServer({ database });
    const { white, black, gameId } = await startGame(first.url, {}, second.url);
    expect(await white.ask({ type: 'subscribe', topic: `plan/${gameId}/joiner` })).toBe(
      'not-yours',
    );
    await planOf(white);
    expect(await plan(black, [OTHER, OPENING])).toBe('ok');
    await white.move(OPENING[0]);
    await white.untilSeq(4);
    expect(await planOf(black)).toEqual({ ply: 2, lines: [OPENING.slice(2)] });
    await black.close();
    await white.move(OPENING[2]);
    await white.untilSeq(6);
    expect(movesOf(white)).toEqual(OPENING);
    expect(Object.keys(white.events[5])).toEqual(Object.keys(white.events[4]));
    expect(white.messages.filter(({ type }) => type === 'topic')).toHaveLength(1);
  },
);

test('a plan that cannot be followed is refused, and the one before stands', async () => {
  const { url } = await testServer();
  const { white, black } = await seatBoth([new Member(url), new Member(url)]);
  await plan(black, [OTHER]);
  expect(await plan(black, [['Ab2Ab3', 'Eb4Eb1']])).toBe('illegal-move');
  expect(await plan(black, [OPENING.slice(0, 3)])).toBe('bad-plan');
  expect(await plan(black, [[]])).toBe('bad-plan');
  expect(await plan(black, [OTHER, ['ab2ab3', 'Ea4Ea3']])).toBe('bad-plan');
  expect(await plan(black, Array(301).fill(OTHER))).toBe('bad-plan');
  expect(await plan(black, [OPENING], 1)).toBe('outdated');
  expect(await plan(white, [OTHER])).toBe('not-allowed');
  expect((await planOf(black)).lines).toEqual([OTHER]);
  await plan(black, []);
  expect((await planOf(black)).lines).toEqual([]);
  const timed = await startGame(url, {
    timing: { kind: 'clock', baseMs: 600_000, incrementMs: 0 },
  });
  expect(await plan(timed.black, [OTHER])).toBe('not-allowed');
});

test('a plan ends with a move that it does not know, and with a takeback', async () => {
  const pair = await startGame((await testServer()).url);
  const { white, black } = pair;
  await plan(black, [OTHER]);
  await play(pair, OPENING.slice(0, 2));
  expect((await planOf(black)).lines).toEqual([]);
  await plan(black, [OTHER]);
  await white.act({ kind: 'offer', offer: 'takeback' });
  await black.untilSeq(5);
  await black.act({ kind: 'accept', offer: 'takeback' });
  await white.untilSeq(6);
  await play(pair, [OTHER[0], 'Ea4Ea3']);
  expect(movesOf(white)).toEqual([OTHER[0], 'Ea4Ea3']);
});

test('a move that was stored as the server died is answered by the next', async ({ skip }) => {
  const database = await temporaryDatabase('SQLite', skip);
  const server = await testServer({ database });
  const { black, gameId } = await startGame(server.url);
  await plan(black, [OTHER]);
  await server.close();
  const storage = await openStorage(database, MIGRATIONS);
  const body = JSON.stringify({ seq: 3, at: 0, type: 'moved', uci: OTHER[0] });
  await storage.db.insertInto('events').values({ game_id: gameId, seq: 3, body }).execute();
  await storage.close();
  const watcher = await Guest.connect((await testServer({ database })).url);
  await watcher.watch(gameId);
  await watcher.untilSeq(4);
  expect(movesOf(watcher)).toEqual(OTHER);
});
