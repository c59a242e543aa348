import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { timeLeft } from '../../../game/clock.ts';
import { Game } from '../../../game/game.ts';
import { installFakeStorage } from '../../kit/storage/testing/fake-storage.ts';
import { gamesStore } from '../../shared/saved-games/games-store.ts';
import { type GameSetup, startGame } from '../../shared/saved-games/saved-game.ts';
import { LocalGame } from './local-game.ts';

const COMPUTER = { side: 'black', level: 1 } as const;
const CONTROL = { baseMs: 60_000, incrementMs: 2000 };
const MATE = ['Aa2Aa3', 'Eb5Cb4', 'Ac2Ac3', 'Cb4Ab3'];

const engine = {
  search: vi.fn(async ({ fen, moves }) => {
    const game = new Game('raumschach', { fen });
    for (const move of moves) game.play(move);
    return { bestMove: game.legalMoves()[0].uci };
  }),
  resigns: vi.fn(async () => false),
  acceptsDraw: vi.fn(async () => false),
};
let closers: (() => void)[];

function open(id: string) {
  const local = new LocalGame(gamesStore.find(id), async () => engine);
  closers.push(local.open());
  return local;
}

function start(setup: Partial<GameSetup> = {}, moves: string[] = []) {
  const local = open(startGame({ variant: 'raumschach', ...setup }).id);
  moves.forEach(local.play);
  return local;
}

const wait = (ms = 1000) => vi.advanceTimersByTimeAsync(ms);
const times = ({ clock }: LocalGame) => [
  timeLeft(clock, 'white', Date.now()),
  timeLeft(clock, 'black', Date.now()),
];

beforeEach(() => {
  vi.useFakeTimers();
  installFakeStorage();
  closers = [];
});

afterEach(() => {
  for (const close of closers) close();
});

test('a mate stays stored: it is taken back in a copy, where redo brings it again', () => {
  const local = start({}, MATE);
  local.undo();
  const copy = open(local.undoInCopy().id);
  expect(gamesStore.find(local.saved.id).outcome).toEqual({ winner: 'black', reason: 'checkmate' });
  expect([copy.saved.outcome, copy.turn, copy.saved.ply]).toEqual([undefined, 'black', 3]);
  copy.redo();
  expect(copy.saved.outcome?.reason).toBe('checkmate');
});

test('another move after undo replaces what was taken back', () => {
  const local = start({}, MATE.slice(0, 2));
  local.undo();
  local.play('Ea4Ea3');
  expect(local.saved.moves).toEqual(['Aa2Aa3', 'Ea4Ea3']);
  expect([local.redoPly, local.tip.parent?.children.length]).toEqual([undefined, 1]);
});

test('a resignation is final', () => {
  const local = start({}, MATE.slice(0, 2));
  local.resign('white');
  local.undo();
  local.play('Ac2Ac3');
  expect(open(local.saved.id).game.outcome()).toEqual({ winner: 'black', reason: 'resignation' });
  expect(local.saved.ply).toBe(2);
});

test('undo and redo against the computer go by whole turns', async () => {
  const local = start({ computer: COMPUTER }, ['Aa2Aa3']);
  await wait();
  local.undo();
  expect(local.saved.ply).toBe(0);
  local.redo();
  expect(local.saved.ply).toBe(2);
});

test('undo while the computer thinks drops its answer', async () => {
  const local = start({ computer: COMPUTER }, ['Aa2Aa3']);
  await wait(10);
  local.undo();
  await wait();
  expect([local.saved.ply, local.computer.task]).toEqual([0, undefined]);
});

test('the computer’s first move cannot be undone', async () => {
  const local = start({ computer: { ...COMPUTER, side: 'white' } });
  await wait();
  expect([local.saved.ply, local.undoPly]).toEqual([1, undefined]);
});

test('a reply does not disturb someone looking at an earlier position', async () => {
  const local = start({ computer: COMPUTER }, ['Aa2Aa3']);
  local.goTo(local.game.root);
  await wait();
  expect([local.tip.ply, local.game.current.ply]).toEqual([2, 0]);
});

test('with a game open twice, the computer moves once and both follow', async () => {
  const first = start({ computer: COMPUTER });
  const second = open(first.saved.id);
  first.play('Aa2Aa3');
  await wait();
  expect([first.game.current.ply, second.game.current.ply]).toEqual([2, 2]);
});

test('a failed search is shown and can be tried again', async () => {
  engine.search.mockRejectedValueOnce(new Error('No worker'));
  const local = start({ computer: COMPUTER }, ['Aa2Aa3']);
  await wait();
  expect(local.computer.failure).toEqual(new Error('No worker'));
  void local.prompt();
  await wait();
  expect([local.saved.ply, local.computer.failure]).toEqual([2, undefined]);
});

test('the computer decides on a draw offer', async () => {
  const local = start({ computer: COMPUTER });
  expect(await local.offerDraw()).toBe(false);
  expect(local.saved.outcome).toBeUndefined();
  engine.acceptsDraw.mockResolvedValueOnce(true);
  await local.offerDraw();
  expect(local.saved.outcome?.reason).toBe('agreement');
});

test('clocks start after the first moves, add the increment, and go back with undo', async () => {
  const local = start({ control: CONTROL }, ['Aa2Aa3']);
  await wait(5000);
  local.play('Eb5Cb4');
  await wait(5000);
  local.play('Ae2Ae3');
  await wait(7000);
  expect(times(local)).toEqual([57_000, 53_000]);
  local.undo();
  expect(times(local)).toEqual([60_000, 60_000]);
  local.redo();
  expect(times(local)).toEqual([57_000, 53_000]);
});

test('a second window shows the same clocks, and closing it changes nothing', async () => {
  const first = start({ control: CONTROL }, MATE.slice(0, 2));
  await wait(20_000);
  const second = open(first.saved.id);
  await wait(5000);
  expect([times(first), times(second)]).toEqual([
    [35_000, 60_000],
    [35_000, 60_000],
  ]);
  closers.pop()?.();
  await wait(5000);
  expect(times(first)).toEqual([30_000, 60_000]);
});

test('a clock saved late by another window does not take a move back', () => {
  const local = start({ control: CONTROL }, MATE.slice(0, 2));
  const before = local.saved;
  local.play(MATE[2]);
  gamesStore.put(before);
  expect([local.saved.ply, gamesStore.find(before.id).ply]).toEqual([3, 3]);
});

test('a game deleted elsewhere is not brought back by a move or by its clock', () => {
  const local = start({ control: CONTROL }, MATE.slice(0, 2));
  gamesStore.delete(local.saved.id);
  local.play(MATE[2]);
  local.saveClock();
  expect(gamesStore.get()).toEqual([]);
});

test('no time passes while the game is closed, and the flag falls on time', async () => {
  const { id } = start({ control: CONTROL }, MATE.slice(0, 2)).saved;
  await wait(20_000);
  closers.pop()?.();
  await wait(600_000);
  const local = open(id);
  await wait(39_999);
  expect(local.saved.outcome).toBeUndefined();
  await wait(1);
  expect(local.saved.outcome).toEqual({ winner: 'black', reason: 'timeout' });
  expect(times(local)).toEqual([0, 60_000]);
});

test('when the computer resigns the win stands, and the mate is practised in another game', async () => {
  engine.resigns.mockResolvedValueOnce(true);
  const local = start({ computer: COMPUTER }, ['Aa2Aa3']);
  await wait();
  const practice = open(local.practiseMate().id);
  await wait();
  expect(local.saved.outcome).toEqual({ winner: 'white', reason: 'resignation' });
  expect(practice.saved).toMatchObject({ fen: local.game.fen(), computer: COMPUTER, ply: 1 });
});
