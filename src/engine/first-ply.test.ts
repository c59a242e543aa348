import { expect, test } from 'vitest';
import { Game } from '../game/game.ts';
import { Searcher } from './searcher.ts';

/** With every pawn a queen, the captures that follow a single move run into millions. */
const [placement] = new Game('hdc').fen().split(' ');
const fen = `${placement.replaceAll('p', 'q').replaceAll('P', 'Q')} w - - 0 1`;

test.each([
  ['nodes', { nodes: 1 }, {}],
  ['time', { moveTimeMs: 1 }, {}],
  ['an interruption', {}, { isInterrupted: () => true }],
])('%s ends a search within its first ply, with a legal move', (_, limits, hooks) => {
  const result = new Searcher().search({ variant: 'hdc', fen, ...limits }, hooks);
  expect(result.depth).toBe(0);
  expect(result.nodes).toBeLessThan(21_000);
  expect(new Game('hdc', { fen }).legalMoves().map(({ uci }) => uci)).toContain(result.bestMove);
});
