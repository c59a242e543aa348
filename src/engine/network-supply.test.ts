import { readFile } from 'node:fs/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { randomRules } from '../rules/testing/random-rules.ts';
import { loadNetwork } from './network-supply.ts';
import { allocateHash } from './search/hash-table.ts';
import { Searcher } from './searcher.ts';
import { inlinePlatform } from './testing/inline-platform.ts';
import { ThreadedEngine } from './threaded-engine.ts';

const REQUEST = { variant: 'raumschach', depth: 4 };
const network = await loadNetwork('raumschach', readFile);

const gist = ({ nodes, lines }) => ({ nodes, lines });
const search = (request, knowledge) =>
  gist(new Searcher({ hash: allocateHash(1, false) }).search(request, knowledge));
const byHand = search(REQUEST, {});
const byNetwork = search(REQUEST, { network });

function engineReading(read) {
  return new ThreadedEngine({ ...inlinePlatform, readFile: read }, { hashMb: 1 });
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('the engine reads a network once, and searches with it', async () => {
  const read = vi.fn(readFile);
  const engine = engineReading(read);
  expect(byNetwork).not.toEqual(byHand);
  expect(gist(await engine.search(REQUEST))).toEqual(byNetwork);
  await engine.search(REQUEST);
  expect(read).toHaveBeenCalledOnce();
});

test('the lower levels and rule files fetch none', async () => {
  const read = vi.fn(readFile);
  const engine = engineReading(read);
  await engine.search({ ...REQUEST, level: 7 });
  await engine.search({ variant: randomRules(1), depth: 2 });
  expect(read).not.toHaveBeenCalled();
});

test.each([1, 2, 3, 4, 5, 6, 7])('level %i plays the same with a network at hand', (level) => {
  const request = { ...REQUEST, level, seed: 5 };
  expect(search(request, { network })).toEqual(search(request, {}));
});

test.each([
  ['cannot be fetched', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['is damaged', async (url) => (await readFile(url)).fill(1, 100, 200)],
])('a network that %s is done without, and asked for again', async (_, fail) => {
  const engine = engineReading(vi.fn(readFile).mockImplementationOnce(fail));
  expect(await engine.search(REQUEST)).toMatchObject({ ...byHand, lacksNetwork: true });
  await engine.newGame();
  const later = await engine.search(REQUEST);
  expect([gist(later), later.lacksNetwork]).toEqual([byNetwork, undefined]);
});

test('a download that hangs holds up neither a search nor its end', async () => {
  const engine = engineReading(() => new Promise(() => {}));
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const timed = engine.search({ ...REQUEST, moveTimeMs: 60_000 });
  await vi.advanceTimersByTimeAsync(3000);
  expect(gist(await timed)).toEqual(byHand);

  const stopper = new AbortController();
  const searching = engine.search({ variant: 'hdc', depth: 1 }, { signal: stopper.signal });
  setImmediate(() => stopper.abort());
  expect((await searching).bestMove).toBeDefined();
});

test('without SIMD the hand-written evaluation serves', () => {
  vi.stubGlobal('WebAssembly', {
    Module: class {
      constructor() {
        throw new Error('invalid value type');
      }
    },
  });
  expect(search(REQUEST, { network })).toEqual(byHand);
});
