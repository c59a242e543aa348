import { expect, test, vi } from 'vitest';
import { Game } from '../../game/game.ts';
import { inlinePlatform } from '../testing/inline-platform.ts';
import { ThreadedEngine } from '../threaded-engine.ts';
import { parseGo } from './go.ts';
import { UciSession } from './session.ts';

function open({ platform = inlinePlatform, start = undefined } = {}) {
  const output = [];
  const session = new UciSession(
    {
      name: 'Test',
      createEngine: (options) => new ThreadedEngine(platform, options),
      send: (line) => output.push(line),
    },
    start,
  );
  return { session, output };
}

async function talk(...commands) {
  const { session, output } = open();
  for (const command of commands) session.receive(command);
  await session.close();
  return output;
}

const BEFORE_MATE = 'position startpos moves Aa2Aa3 Eb5Cb4 Ac2Ac3';

test.each(['', ' ', ' <empty>', ' ""'])('an empty VariantPath (%j) is no error', async (value) => {
  expect(await talk(`setoption name VariantPath value${value}`)).toEqual([]);
});

test('it plays ordinary chess in the standard notation', async () => {
  const moves = 'position startpos moves f2f3 e7e5 g2g4';
  const output = await talk('setoption name UCI_Variant value chess', moves, 'go depth 2');
  expect(output.at(-1)).toBe('bestmove d8h4');
});

test('UCI_ShowWDL adds the chances of each result', async () => {
  const output = await talk('setoption name UCI_ShowWDL value true', 'go depth 1');
  const [, ...chances] = / score cp -?\d+ wdl (\d+) (\d+) (\d+) nodes /.exec(output[0]);
  expect(chances.reduce((sum, chance) => sum + Number(chance), 0)).toBe(1000);
});

test('it introduces itself and its options', async () => {
  const output = await talk('uci', 'isready');
  const names = output.flatMap((line) => /^option name (.+) type/.exec(line)?.[1] ?? []);
  expect(names).toEqual([
    'UCI_Variant',
    'VariantPath',
    'Threads',
    'Hash',
    'MultiPV',
    'Skill Level',
    'UCI_Elo',
    'UCI_LimitStrength',
    'UCI_ShowWDL',
    'Ponder',
  ]);
  expect(output.slice(-2)).toEqual(['uciok', 'readyok']);
});

test('go perft prints each move, a blank line and the total', async () => {
  const output = await talk('setoption name UCI_Variant value hdc', 'go perft 2', 'quit');
  expect(output).toContain('e2-IVe4-IV: 242');
  expect(output.slice(242)).toEqual(['', 'Nodes searched: 58564']);
});

test.each([
  'depth 2',
  'nodes 500',
  'mate 1',
  'movetime 20',
  'wtime 900 btime 900 winc 5 binc 5 movestogo 9',
  'btime -4',
])('go %s finds a mate in one', async (limits) => {
  const output = await talk(BEFORE_MATE, `go ${limits}`);
  expect(output.at(-2)).toMatch(
    /^info depth \d+ seldepth \d+ multipv 1 score mate 1 nodes \d+ nps \d+ time \d+ pv Cb4Ab3$/,
  );
  expect(output.at(-1)).toBe('bestmove Cb4Ab3');
});

test('with no legal move the best move is (none)', async () => {
  expect(await talk(`${BEFORE_MATE} Cb4Ab3`, 'go depth 2')).toEqual(['bestmove (none)']);
});

test('MultiPV gives as many lines', async () => {
  const output = await talk('setoption name multipv value 3', 'go depth 1');
  expect(output.slice(0, 3).map((line) => /multipv (\d)/.exec(line)[1])).toEqual(['1', '2', '3']);
});

test.each([
  [['Skill Level value 1'], true],
  [['UCI_Elo value 900', 'UCI_LimitStrength value true'], true],
  [['UCI_Elo value 900'], false],
])('with %j, it keeps to a limit of its own: %s', async (options, isLimited) => {
  const output = await talk(
    ...options.map((option) => `setoption name ${option}`),
    'go nodes 3000',
  );
  expect(Number(/ nodes (\d+)/.exec(output.at(-2))[1]) < 1000).toBe(isLimited);
});

test('go infinite holds its move back until stop, and answers isready meanwhile', async () => {
  const { session, output } = open();
  session.receive('go infinite depth 1');
  await vi.waitUntil(() => output.length > 0, 60_000);
  for (const command of ['ucinewgame', 'isready', 'stop'])
    session.receive(command) && (await new Promise(setImmediate));
  await session.close();
  const said = output
    .filter((line) => !line.startsWith('info depth'))
    .map((line) => line.replace(/^bestmove.*/, 'bestmove'));
  expect(said).toEqual([
    'info string error: a search is running: send stop first',
    'readyok',
    'bestmove',
  ]);
});

test.each([
  ['position startpos moves Aa2Aa3 Aa3Aa4', 'Illegal move Aa3Aa4'],
  [`position fen ${new Game('hdc').fen()}`, 'Raumschach has 5 levels, not 8'],
  ['position fen undefined', 'Invalid position string'],
  ['position', 'write position startpos'],
  ['position startpos Aa2Aa3', 'write position startpos'],
  ['go depth many', 'go depth needs a whole number'],
  ['go depth 0', 'go depth needs a whole number of at least 1'],
  ['go perft 99', 'The perft depth must be'],
  ['go fast depth 1', 'go does not take "fast"'],
  ['go searchmoves Aa1Aa5 depth 1', 'Illegal move'],
  ['setoption name Hash value 0', 'Hash must be a whole number from 1 to 2048'],
  ['setoption name Contempt value 3', 'there is no option "Contempt"'],
  ['setoption name UCI_Variant value shogi', 'Unknown variant "shogi"'],
  ['castle', 'unknown command "castle"'],
])('%s is an error that leaves the position as it was', async (command, message) => {
  const output = await talk(BEFORE_MATE, command, 'go depth 1');
  expect(output[0]).toMatch(/^info string error: /);
  expect(output[0]).toContain(message);
  expect(output.at(-1)).toBe('bestmove Cb4Ab3');
});

test('stop reaches a search that has not begun, behind a command that waits for it', async () => {
  const output = await talk('isready', 'go depth 60', 'ucinewgame', 'stop', 'quit');
  expect(output.at(-1)).toMatch(/^bestmove [A-E]/);
});

test('go with no limit is infinite, and searchmoves ends at the next keyword', () => {
  expect(parseGo([]).isInfinite).toBe(true);
  expect(parseGo('searchmoves Aa2Aa3 Ab2Ab3 depth 4'.split(' '))).toMatchObject({
    searchMoves: ['Aa2Aa3', 'Ab2Ab3'],
    limits: { depth: 4 },
    isInfinite: false,
  });
});

const bestMoves = (output) => output.filter((line) => line.startsWith('bestmove'));

test.each([
  'go depth 2 foo',
  'go depth 0',
  'go nodes -3',
  'go depth',
  'go movetime depth 1',
  'go movetime 20.5',
  'go searchmoves Aa1Aa5 Cb4Ab3 depth 1',
  'go searchmoves Aa1Aa5 depth 1',
  'joho go depth 1',
])('%s gets its best move', async (command) => {
  expect(bestMoves(await talk(BEFORE_MATE, command))).toEqual(['bestmove Cb4Ab3']);
});

test('a second go ends an infinite one, and both are answered', async () => {
  const output = await talk(BEFORE_MATE, 'go infinite depth 1', 'go depth 1');
  expect(bestMoves(output)).toEqual(['bestmove Cb4Ab3', 'bestmove Cb4Ab3']);
});

test.each(['ponderhit', 'stop'])('pondering holds its move back until %s', async (end) => {
  const { session, output } = open();
  for (const command of ['setoption name Ponder value true', 'go ponder depth 3'])
    session.receive(command);
  await vi.waitUntil(() => output.some((line) => line.startsWith('info depth 3')), 60_000);
  session.receive('isready');
  await vi.waitUntil(() => output.includes('readyok'), 60_000);
  expect(bestMoves(output)).toEqual([]);
  session.receive(end);
  await vi.waitUntil(() => bestMoves(output).length > 0, 60_000);
  expect(bestMoves(output)).toEqual([expect.stringMatching(/^bestmove \w{6} ponder \w{6}$/)]);
  await session.close();
});

test('the rule set that it was started with is the default that it names', async () => {
  const { session, output } = open({ start: { variant: 'hdc' } });
  session.receive('uci');
  await session.close();
  expect(output[2]).toContain('UCI_Variant type combo default hdc ');
});

test('stop ends a count that has begun', async () => {
  const { session, output } = open();
  session.receive('go perft 9');
  await new Promise(setImmediate);
  session.receive('stop');
  await session.close();
  expect(output).toEqual(['info string the count was stopped']);
});

test.each([
  [8, 'bestmove Cb4Ab3'],
  [0, expect.stringMatching(/^bestmove \w{6}$/)],
])('with room for a hash of only %i MB there is still a move', async (room, answer) => {
  const platform = {
    sharesMemory: false,
    spawn(listener) {
      const worker = inlinePlatform.spawn(listener);
      const post = (message) =>
        message.hashMb > room
          ? listener.onError(new RangeError('no memory'))
          : worker.post(message);
      return { ...worker, post };
    },
  };
  const { session, output } = open({ platform });
  for (const command of ['isready', BEFORE_MATE, 'go depth 1']) session.receive(command);
  await session.close();
  expect(output).toContain('readyok');
  expect(output).toContain('info string trying Hash 8 and Threads 1');
  expect(output.at(-1)).toEqual(answer);
});
