import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { allocateHash } from '../../../../engine/search/hash-table.ts';
import { Searcher } from '../../../../engine/searcher.ts';
import { readMen } from '../../../../game/men.ts';
import { Snapshot } from '../../../../game/snapshot.ts';
import { installFakeStorage } from '../../../kit/storage/testing/fake-storage.ts';
import { liveCoachStore } from '../../../shared/coach/live-coach-store.ts';
import { gamesStore } from '../../../shared/saved-games/games-store.ts';
import { startGame } from '../../../shared/saved-games/saved-game.ts';
import { LocalGame } from '../local-game.ts';
import { findSafeMoves } from './advice.ts';

const HANGS_THE_QUEEN = 'Bc1Dc3';
const searcher = new Searcher({ hash: allocateHash(1, false) });
const engine = {
  search: async (request) => searcher.search({ ...request, nodes: 2500 }),
  resigns: async () => false,
};
let local: LocalGame;
let close: () => void;

const warning = () => (local.advice?.kind === 'warning' ? local.advice : undefined);
const until = (isSo: () => unknown) => vi.waitUntil(isSo, { timeout: 60_000 });

beforeEach(() => {
  installFakeStorage();
  liveCoachStore.set('on');
  const saved = startGame({
    variant: 'raumschach',
    computer: { side: 'black', level: 1 },
    control: { baseMs: 600_000, incrementMs: 0 },
  });
  gamesStore.put({ ...saved, moves: ['Aa2Aa3', 'Ee4Ee3'], ply: 2 });
  local = new LocalGame(gamesStore.find(saved.id), async () => engine);
  close = local.open();
});

afterEach(() => close());

test('a hanging queen is named and drawn while the game and its clocks wait', async () => {
  local.play(HANGS_THE_QUEEN);
  await until(() => warning());
  expect(local.advice.blow).toMatchObject({ kind: 'capture', prize: { role: 'queen' } });
  expect(local.advice.shapes[0]).toMatchObject({ to: 'Dc3', brush: 'red' });
  expect([local.saved.ply, local.computer.task, local.clock.running]).toEqual([
    3,
    undefined,
    undefined,
  ]);
  local.undo();
  expect([local.saved.ply, warning(), local.clock.running.side]).toEqual([2, undefined, 'white']);
});

test.each([
  ['playing on', () => local.playOn()],
  ['switching the coach off', () => liveCoachStore.set('off')],
])('%s lets the computer answer', async (_, goOn) => {
  local.play(HANGS_THE_QUEEN);
  await until(() => warning());
  goOn();
  expect([warning(), local.clock.running.side]).toEqual([undefined, 'black']);
  await until(() => local.saved.ply === 4);
});

test('a sound move gets its answer without a word', async () => {
  local.play('Aa3Aa4');
  await until(() => local.saved.ply === 4 || warning());
  expect(warning()).toBeUndefined();
});

async function tipIn(men: string, moves: string[] = []) {
  close();
  const fen = men ? readMen('raumschach', men).fen() : undefined;
  const saved = startGame({ variant: 'raumschach', fen, computer: { side: 'black', level: 1 } });
  gamesStore.put({ ...saved, moves, ply: moves.length });
  local = new LocalGame(gamesStore.find(saved.id), async () => engine);
  close = local.open();
  return await until(() => local.advice);
}

test('a mate is named before the move, and after a warning the safe moves stop it', async () => {
  const tip = await tipIn('', ['Ac2Ac3', 'Ea4Ea3', 'Aa2Aa3', 'Eb5Cb4']);
  expect(tip).toMatchObject({ kind: 'threat', blow: { kind: 'mate', mateIn: 1 } });
  local.play('Be2Ce2');
  await until(warning);
  await local.showSafeMoves();
  expect(local.saved.ply).toBe(4);
  expect(local.advice.steps).not.toEqual([]);
  for (const { after } of local.advice.steps)
    expect(after.legalMoves().filter(({ san }) => san.endsWith('#'))).toEqual([]);
});

test('the safe moves are the best one and those that are no mistake beside it', async () => {
  const lines = [
    { score: { cp: 20 }, moves: ['Aa2Aa3'] },
    { score: { cp: 10 }, moves: ['Ab2Ab3'] },
    { score: { cp: -400 }, moves: ['Ac2Ac3'] },
  ];
  const position = Snapshot.fromFen('raumschach');
  const { steps } = await findSafeMoves({ position, game: {}, search: async () => ({ lines }) });
  expect(steps.map(({ move }) => move.uci)).toEqual(['Aa2Aa3', 'Ab2Ab3']);
});

test.each([
  ['White KAa1 QCc3 PAb2, Black KEb5 RCc5 PEa4', { kind: 'capture' }, /^Q.*x/],
  ['White KCa4 QDc1 QAe4, Black KEa5', { kind: 'mate', mateIn: 1 }, /#$/],
])('%s gets a nudge, with the move behind it', async (men, blow, move) => {
  const tip = await tipIn(men);
  expect(tip).toMatchObject({ kind: 'chance', blow });
  expect(tip.shapes.filter(({ to }) => to)).toEqual([]);
  expect(tip.answer.steps[0].move.san).toMatch(move);
});

test('a won ending gets a plan', async () => {
  expect(await tipIn('White KAa1 QAb1 QAa2, Black KDd3')).toMatchObject({ plan: 'corner' });
});

test('a hint goes when the game is resigned', async () => {
  await local.showHint();
  expect(local.advice.shapes).toHaveLength(1);
  local.resign('white');
  expect(local.advice).toBeUndefined();
});
