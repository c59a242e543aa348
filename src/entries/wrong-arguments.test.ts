import { expect, test } from 'vitest';
import { inlinePlatform } from '../engine/testing/inline-platform.ts';
import { ThreadedEngine } from '../engine/threaded-engine.ts';
import { SMALL_CUBE } from '../notation/testing/rule-sets.ts';
import { arrange } from '../rules/testing/arrange.ts';
import * as diagram from './diagram.ts';
import * as engines from './engine-node.ts';
import * as library from './library.ts';

const { Game, Snapshot, TriagonalError } = library;
const WRONG = [undefined, null, 7, 'x', true, {}, [], [null], () => {}];

const variant = 'raumschach';
const fen = arrange(variant, 'kAa1 KCc3 QBb5');
const game = new Game(variant, { fen });
const snapshot = game.snapshot();
const problem = { variant, fen, stipulation: '#1', twins: [], author: 'A' };
const controls = { signal: new AbortController().signal, onProgress() {}, onReport() {} };
const engine = new ThreadedEngine(inlinePlatform, { hashMb: 1 });
const [solutions, mate] = [
  await engines.solveProblem(problem),
  await engines.solveMate({ variant, fen, maxMoves: 1 }),
];
const times = { white: 100, black: 100 };

/** Every public function that takes an argument, with a call that is right. */
const FUNCTIONS = {
  Game: [variant, { fen }],
  Engine: [{ threads: 1, hashMb: 1, tables: undefined }],
  defineVariant: [SMALL_CUBE.ref],
  displayCell: ['Aa1'],
  displayMove: ['Aa1-Aa2'],
  gameResult: [game],
  parseLinkQuery: ['v=1&variant=hdc'],
  parseProblemQuery: [library.writeProblemQuery(problem)],
  problemGame: [problem],
  problemOf: [game],
  readGames: ['1. Aa3', { variant }],
  readMen: [variant, 'White KAa1, Black KEe5', 'white'],
  streamGames: [['1. Aa3'], { variant }],
  writeLinkQuery: [game],
  writeMen: [snapshot],
  writePgn: [game],
  writeProblemQuery: [problem],
  formatScore: [{ cp: 1 }],
  winningChance: [variant, { cp: 1 }],
  solveMate: [{ variant, fen, maxMoves: 1 }, controls],
  solveProblem: [problem, { ...controls, depth: 1, maxLines: 1 }],
  writeSolution: [problem, solutions, undefined],
  diagramSvg: [
    snapshot,
    {
      title: 'T',
      stipulation: '#1',
      notes: ['N'],
      view: undefined,
      columns: 2,
      orientation: 'white',
      lastMove: { from: 'Aa1', to: 'Aa2' },
      shapes: [{ from: 'Aa1' }],
    },
  ],
};
const METHODS = [
  [
    () => new Game(variant, { fen }),
    {
      play: [{ from: 'Bb5', to: 'Bb4', promotion: undefined }],
      parseMove: [{ uci: 'Bb5Bb4' }],
      goTo: [null],
      promote: [null],
      remove: [null],
      resign: ['white'],
      timeout: ['white'],
      end: [{ winner: 'white', reason: 'resignation' }],
    },
  ],
  [() => Snapshot, { fromFen: [SMALL_CUBE, undefined], empty: [{ key: 'x' }] }],
  [
    () => snapshot,
    {
      with: [
        {
          pieces: [['Aa1', { side: 'white', role: 'king' }]],
          turn: 'white',
          castling: '-',
          enPassant: '-',
        },
      ],
      after: ['Bb5Bb4'],
      parseMove: ['Bb5Bb4'],
      king: ['white'],
      attackers: ['Aa1', 'white', 'Aa2'],
      reach: ['Aa1'],
      promotionAt: ['Aa1', 'white'],
    },
  ],
  [
    () => engine,
    {
      search: [
        {
          variant,
          fen,
          moves: [],
          searchMoves: ['Bb5Bb2'],
          nodes: 20,
          seed: 1,
          clock: { remainingMs: times },
        },
        controls,
      ],
      acceptsDraw: [
        { variant, fen: arrange(variant, 'kAa1 KCc3 QBb2', 'b - - 0 1'), moves: [] },
        'white',
        controls,
      ],
    },
  ],
  [() => mate, { expand: [[], controls] }],
];

/** The value with one part of it wrong, for each part down to `depth`. */
function* spoil(value, depth) {
  const isData = Array.isArray(value) || (value?.constructor === Object && value !== SMALL_CUBE);
  for (const key of isData && depth > 0 ? Object.keys(value) : []) {
    const put = (part) =>
      Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
    for (const wrong of WRONG)
      yield [`${key}=${JSON.stringify(wrong) ?? typeof wrong}`, put(wrong)];
    for (const [path, part] of spoil(value[key], depth - 1)) yield [`${key}.${path}`, put(part)];
  }
}

async function uncodedErrors(call, right) {
  const found = [];
  for (const [path, wrong] of spoil(right, 3)) {
    try {
      const result = await call(wrong);
      if (result?.[Symbol.asyncIterator]) await result.next();
    } catch (error) {
      if (!(error instanceof TriagonalError)) found.push(`${path}: ${error}`);
    }
  }
  return found;
}

const exported = { ...library, ...engines, ...diagram };

test.each(Object.entries(FUNCTIONS))(
  '%s refuses a wrong argument with a coded error',
  async (name, right) => {
    const call = (words) =>
      /^[A-Z]/.test(name) ? new exported[name](...words) : exported[name](...words);
    await call(right);
    expect(await uncodedErrors(call, right)).toEqual([]);
  },
);

test.each(
  METHODS.flatMap(([create, calls]) => Object.entries(calls).map((call) => [...call, create])),
)('so does the method %s', async (name, right, create) => {
  expect(await uncodedErrors((words) => create()[name](...words), right)).toEqual([]);
});
