import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Game } from '../game/game.ts';
import { VARIANT_IDS, VARIANTS } from '../variants/built-in.ts';
import { gamesIn } from './continuation.ts';
import { openTree } from './engine-tree.ts';
import { GameIndex } from './game-index.ts';

const variant = VARIANTS.raumschach;
const split = (line) => line.split(' ').filter(Boolean);

function fenAfter(line, rules = variant) {
  const game = new Game(rules);
  for (const move of split(line)) game.play(move);
  return game.fen();
}

function indexOf(...games) {
  const index = new GameIndex();
  for (const [line, result] of games) index.add({ variant, moves: split(line), result });
  return index;
}

describe('an index of games', () => {
  const index = indexOf(
    ['Aa2Aa3 Ea4Ea3 Ab1Cb2 Eb4Eb3', '1-0'],
    ['Ab1Cb2 Ea4Ea3 Aa2Aa3 Eb4Eb3', '1/2-1/2'],
    ['Ab1Cb2 Ea4Ea3 Aa2Aa3 Ec4Ec3', '*'],
  );

  it('merges move orders, whatever their move counters', () => {
    expect(index.lookUp(variant, fenAfter('Aa2Aa3 Ea4Ea3 Ab1Cb2')).continuations).toEqual([
      { move: 'Eb4Eb3', white: 1, draw: 1, black: 0, open: 0 },
      { move: 'Ec4Ec3', white: 0, draw: 0, black: 0, open: 1 },
    ]);
  });

  it('counts only the games asked for, and only of the rule set', () => {
    expect(index.lookUp(variant, fenAfter('Ab1Cb2'), (game) => game < 2).visits).toEqual([
      { game: 1, ply: 1 },
    ]);
    expect(index.lookUp(VARIANTS['raumschach-classic'], variant.start).visits).toEqual([]);
  });

  it('counts a game once where it repeats, and not at all if it is illegal', () => {
    const repeating = indexOf(['Ab1Cb2 Eb5Cb4 Cb2Ab1 Cb4Eb5 Aa2Aa3', '0-1']);
    expect(() => repeating.add({ variant, moves: ['Aa2Aa3', 'Aa3Aa5'], result: '*' })).toThrow();
    expect(repeating.lookUp(variant, variant.start).continuations).toMatchObject([
      { move: 'Ab1Cb2', black: 1 },
    ]);
  });
});

describe.each(VARIANT_IDS)('the engine’s tree of %s', (id) => {
  const read = (name) =>
    JSON.parse(readFileSync(`src/variants/${id}/${name}.generated.json`, 'utf8'));

  it('has legal moves in every position, and the games that the handbook counts', () => {
    const [rules, file, worth] = [VARIANTS[id], read('openings'), read('first-move')];
    const find = openTree(rules, file);
    for (const { line } of file.positions) {
      const fen = fenAfter(line, rules);
      const position = new Game(rules, { fen });
      for (const { move } of find(fen).continuations)
        expect(position.parseMove(move).uci).toBe(move);
    }
    const { continuations } = find(rules.start);
    const total = (count) => continuations.reduce((sum, move) => sum + count(move), 0);
    expect(total(gamesIn)).toBe(worth.games);
    expect(total(({ white, draw }) => white + draw / 2) / worth.games).toBeCloseTo(
      worth.white.score,
    );
  });
});
