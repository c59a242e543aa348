import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Searcher } from '../../../../engine/searcher.ts';
import { describeLoss, FILE_VOICE } from '../../../../review/wording.ts';
import { installFakeStorage } from '../../../kit/storage/testing/fake-storage.ts';
import { liveCoachStore } from '../../../shared/coach/live-coach-store.ts';
import { gamesStore } from '../../../shared/saved-games/games-store.ts';
import { startGame } from '../../../shared/saved-games/saved-game.ts';
import { LocalGame } from '../local-game.ts';

const HANGS_THE_QUEEN = 'Bc1Dc3';
const searcher = new Searcher();
const engine = {
  search: async (request) => searcher.search(request),
  newGame: async () => searcher.newGame(),
};
let local: LocalGame;
let close: () => void;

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
  await until(() => local.warning);
  expect(describeLoss(FILE_VOICE, local.warning.explanation)).toMatch(/^Puts the queen where /);
  expect(local.warning.shapes[0]).toMatchObject({ to: 'Dc3', brush: 'red' });
  expect([local.saved.ply, local.computer.task, local.clock.running]).toEqual([
    3,
    undefined,
    undefined,
  ]);
  local.undo();
  expect([local.saved.ply, local.warning, local.clock.running.side]).toEqual([
    2,
    undefined,
    'white',
  ]);
});

test.each([
  ['playing on', () => local.playOn()],
  ['switching the coach off', () => liveCoachStore.set('off')],
])('%s lets the computer answer', async (_, goOn) => {
  local.play(HANGS_THE_QUEEN);
  await until(() => local.warning);
  goOn();
  expect([local.warning, local.clock.running.side]).toEqual([undefined, 'black']);
  await until(() => local.saved.ply === 4);
});

test('a sound move gets its answer without a word', async () => {
  local.play('Aa3Aa4');
  await until(() => local.saved.ply === 4 || local.warning);
  expect(local.warning).toBeUndefined();
});
