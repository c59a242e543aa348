import { expect, test, vi } from 'vitest';
import { Game } from '../../game/game.ts';
import { inlinePlatform } from '../testing/inline-platform.ts';
import { ThreadedEngine } from '../threaded-engine.ts';
import { parseGo } from './go.ts';
import { UciSession } from './session.ts';

function open() {
  const output = [];
  const session = new UciSession({
    name: 'Test',
    createEngine: (options) => new ThreadedEngine(inlinePlatform, options),
    send: (line) => output.push(line),
  });
  return { session, output };
}

async function talk(...commands) {
  const { session, output } = open();
  for (const command of commands) session.receive(command);
  await session.close();
  return output;
}

const BEFORE_MATE = 'position startpos moves Aa2Aa3 Eb5Cb4 Ac2Ac3';

test('it introduces itself and its options', async () => {
  const output = await talk('uci', 'isready');
  const names = output.flatMap((line) => /^option name (.+) type/.exec(line)?.[1] ?? []);
  expect(names).toEqual(['UCI_Variant', 'Threads', 'Hash', 'MultiPV', 'Skill Level']);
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

test('a low Skill Level keeps to its own limit', async () => {
  const output = await talk('setoption name Skill Level value 1', 'go movetime 600000');
  expect(output.at(-2)).toMatch(/^info depth 1 /);
});

test('go infinite holds its move back until stop, and answers isready meanwhile', async () => {
  const { session, output } = open();
  session.receive('go infinite depth 1');
  await vi.waitUntil(() => output.length > 0, 60_000);
  for (const command of ['go depth 1', 'isready', 'stop'])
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
  ['go depth 0', 'depth must be a whole number of at least 1'],
  ['go perft 99', 'The perft depth must be'],
  ['go fast', 'go does not take "fast"'],
  ['go searchmoves Aa1Aa5 depth 1', 'Illegal move'],
  ['setoption name Hash value 0', 'Hash must be a whole number from 1 to 2048'],
  ['setoption name Contempt value 3', 'there is no option "Contempt"'],
  ['setoption name UCI_Variant value chess', 'Unknown variant "chess"'],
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
