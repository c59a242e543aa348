import { describe, expect, onTestFinished, test } from 'vitest';
import type { EventBody } from '../../../protocol/events.ts';
import { openStorage } from '../../platform/storage/storage.ts';
import { MIGRATIONS } from '../../subjects.ts';
import { DATABASE_KINDS, temporaryDatabase } from '../../testing/databases.ts';
import { GameLog } from '../game-log.ts';
import { newPairing } from '../new-game.ts';
import { gamesOf, liveGames } from './lists.ts';
import { createGameStore } from './store.ts';

const PAIRING = {
  white: { key: 'ada', name: 'Ada' },
  black: { key: 'bo', name: 'Bo' },
  terms: {
    variant: 'raumschach',
    timing: { kind: 'clock', baseMs: 600_000, incrementMs: 0 },
    listed: true,
  },
} as const;

/** The store trusts its events, so one move serves for all. */
const MOVE: EventBody = { type: 'moved', uci: 'Aa2Aa3' };

async function open(location: string) {
  const storage = await openStorage(location, MIGRATIONS);
  onTestFinished(() => storage.close());
  return { storage, ...createGameStore(storage, 'one') };
}

type Instance = Awaited<ReturnType<typeof open>>;

async function startGame(instance: Instance): Promise<GameLog> {
  const game = newPairing(PAIRING, 0);
  await instance.storage.write((transaction) => instance.writer.insert(transaction, game));
  return (await GameLog.load(instance, game.head.summary.id)).log;
}

/** White has used most of the time, so the move that Black is to make brings the flag nearer. */
async function startLopsidedGame(instance: Instance): Promise<GameLog> {
  const log = await startGame(instance);
  for (const at of [1000, 2000, 500_000]) await log.append(MOVE, at, {});
  return log;
}

async function storedDeadline({ reader }: Instance, log: GameLog): Promise<number | undefined> {
  return (await reader.head(log.head.summary.id))?.deadline;
}

describe.each(DATABASE_KINDS)('%s', (kind) => {
  test('another instance reads the true summary after every kind of event', async ({ skip }) => {
    const location = await temporaryDatabase(kind, skip);
    const [own, { reader, storage }] = [await open(location), await open(location)];
    const log = await startGame(own);
    const bodies: EventBody[] = [
      MOVE,
      MOVE,
      MOVE,
      { type: 'offered', offer: 'draw', side: 'black' },
      MOVE,
      MOVE,
      MOVE,
      { type: 'offered', offer: 'takeback', side: 'black' },
      { type: 'took-back', plies: 1 },
      MOVE,
      { type: 'offered', offer: 'draw', side: 'black' },
      { type: 'declined', offer: 'draw', side: 'white' },
      MOVE,
      { ...MOVE, result: { winner: 'black', reason: 'checkmate' } },
      { type: 'offered', offer: 'rematch', side: 'white' },
    ];
    for (const [index, body] of bodies.entries()) {
      await log.append(body, 1000 * index, {});
      const { summary } = log.head;
      const head = await reader.head(summary.id);
      expect(head?.summary).toEqual(summary);
      expect(await gamesOf(storage.db, ['bo'])).toEqual([head]);
      expect(await liveGames(storage.db)).toEqual(summary.result ? [] : [head]);
      expect(await reader.lastSeqs([summary.id])).toEqual(new Map([[summary.id, summary.seq]]));
    }
  });

  test("plain moves leave the game's row as it was", async ({ skip }) => {
    const own = await open(await temporaryDatabase(kind, skip));
    const log = await startGame(own);
    const rows = own.storage.db.selectFrom('games').selectAll();
    const before = await rows.execute();
    for (const at of [1000, 2000, 3000]) await log.append(MOVE, at, {});
    expect(log.record.moves).toHaveLength(3);
    expect(await rows.execute()).toEqual(before);
  });

  test('a move brings a postponed deadline forward, and an outdated postponement fails', async ({
    skip,
  }) => {
    const own = await open(await temporaryDatabase(kind, skip));
    const log = await startLopsidedGame(own);
    const before = log.head;
    await own.writer.postponeDeadline(before);
    expect(await storedDeadline(own, log)).toBe(before.deadline);
    await log.append(MOVE, 501_000, {});
    expect(log.head.deadline).toBeLessThan(before.deadline ?? 0);
    expect(await storedDeadline(own, log)).toBe(log.head.deadline);
    await own.writer.postponeDeadline(before);
    expect(await storedDeadline(own, log)).toBe(log.head.deadline);
  });

  test('a postponement that races with a move never leaves the deadline late', async ({ skip }) => {
    const location = await temporaryDatabase(kind, skip);
    const [own, other] = [await open(location), await open(location)];
    const logs = await Promise.all(Array.from({ length: 30 }, () => startLopsidedGame(own)));
    // Two processes would wait for SQLite's lock; two connections on one thread cannot.
    const { writer } = kind === 'SQLite' ? own : other;
    for (const log of logs) {
      await Promise.all([writer.postponeDeadline(log.head), log.append(MOVE, 501_000, {})]);
      expect(await storedDeadline(other, log)).toBeLessThanOrEqual(log.head.deadline ?? 0);
    }
  });

  test('a move that comes after a busy batch is answered only once it is stored', async ({
    skip,
  }) => {
    const location = await temporaryDatabase(kind, skip);
    const [own, { reader }] = [await open(location), await open(location)];
    const logs = await Promise.all(Array.from({ length: 10 }, () => startGame(own)));
    await Promise.all(logs.map((log) => log.append(MOVE, 1000, {})));
    const stored = await logs[0].append(MOVE, 2000, {});
    expect(await reader.eventsAfter(logs[0].head.summary.id, 3)).toEqual([stored?.event]);
  });
});
