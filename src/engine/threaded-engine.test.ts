import { afterAll, describe, expect, test } from 'vitest';
import { Game } from '../game/game.ts';
import { arrange } from '../rules/testing/arrange.ts';
import { nodePlatform } from './node-platform.ts';
import { ThreadedEngine } from './threaded-engine.ts';

describe.each([true, false])('when memory is shared: %s', (sharesMemory) => {
  const engine = new ThreadedEngine({ ...nodePlatform, sharesMemory }, { threads: 2, hashMb: 2 });
  const firstMoves = new Game().legalMoves().map(({ uci }) => uci);
  afterAll(() => engine.close());

  test('an endless search reports, and resolves with its best move when aborted', async () => {
    const stopper = new AbortController();
    const onReport = ({ depth }) => depth >= 3 && stopper.abort();
    const result = await engine.search(
      { variant: 'raumschach' },
      { signal: stopper.signal, onReport },
    );
    expect(result.depth).toBeGreaterThanOrEqual(3);
    expect(firstMoves).toContain(result.bestMove);
  });

  test('a search that was aborted beforehand still gives a legal move', async () => {
    const { bestMove } = await engine.search(
      { variant: 'raumschach' },
      { signal: AbortSignal.abort() },
    );
    expect(firstMoves).toContain(bestMove);
  });

  test('searches queue, and a bad request among them is refused with its code', async () => {
    const results = await Promise.allSettled([
      engine.search({ variant: 'hdc', depth: 2 }),
      engine.search({ variant: 'hdc', moves: ['e5-IV'], depth: 2 }),
      engine.search({ variant: 'hdc', level: 9 }),
      engine.search({ variant: 'raumschach', moves: ['Aa3', 'NEb5-Cb4', 'Ac2-Ac3'], depth: 2 }),
    ]);
    expect(results[0].value.depth).toBe(2);
    expect([results[1].reason.code, results[2].reason.code]).toEqual([
      'illegal-move',
      'invalid-argument',
    ]);
    expect(results[3].value.bestMove).toBe('Cb4Ab3');
  });

  test('an error in the caller’s report handler rejects the search', async () => {
    const onReport = () => {
      throw new Error('handler');
    };
    await expect(engine.search({ variant: 'raumschach' }, { onReport })).rejects.toThrow('handler');
  });

  test('closing ends the running search and those that wait', async () => {
    const running = engine.search({ variant: 'raumschach' }, { onReport: () => engine.close() });
    const waiting = engine.search({ variant: 'raumschach' });
    for (const { bestMove } of await Promise.all([running, waiting]))
      expect(firstMoves).toContain(bestMove);
  });
});

test('draws are accepted when lost or played out, and declined when winning or early', async () => {
  const engine = new ThreadedEngine(nodePlatform, { hashMb: 2 });
  const queenUp = { variant: 'raumschach', fen: arrange('raumschach', 'KAa1 QAb3 kEe5') };
  const rookEach = { variant: 'raumschach', fen: arrange('raumschach', 'KAa1 RAb3 kEe5 rEd2') };
  expect(await engine.acceptsDraw(queenUp, 'white')).toBe(false);
  expect(await engine.acceptsDraw(queenUp, 'black')).toBe(true);
  expect(await engine.acceptsDraw(rookEach, 'white')).toBe(true);
  expect(await engine.acceptsDraw({ variant: 'raumschach-classic' }, 'black')).toBe(false);
  const cutShort = engine.acceptsDraw(queenUp, 'white');
  engine.close();
  expect(await cutShort).toBe(false);
});

test('a worker that cannot start fails the search instead of hanging it', async () => {
  const spawn = ({ onError }) => {
    queueMicrotask(() => onError(new Error('no worker')));
    return { post() {}, terminate() {} };
  };
  const engine = new ThreadedEngine({ sharesMemory: false, spawn }, {});
  await expect(engine.search({ variant: 'hdc', depth: 1 })).rejects.toThrow('no worker');
});
