import { expect, test } from 'vitest';
import { Game } from '../game/game.ts';
import { FLAT_CHESS, MENAGERIE } from '../notation/testing/rule-sets.ts';
import { arrange } from '../rules/testing/arrange.ts';
import { randomRules } from '../rules/testing/random-rules.ts';
import { pieceValue } from '../variants/values.ts';
import { allocateHash } from './search/hash-table.ts';
import { Searcher } from './searcher.ts';
import { TOP_LEVEL } from './strength/scale.ts';

const searcher = new Searcher({ hash: allocateHash(1, false) });

test.each([1, 2, 3, 4])('every level plays legal moves under the random rule set %i', (seed) => {
  const game = new Game(randomRules(seed));
  for (let ply = 0; ply < 3 * TOP_LEVEL && !game.outcome(); ply++) {
    const moves = game.history().map(({ uci }) => uci);
    const level = 1 + (ply % TOP_LEVEL);
    const { bestMove } = searcher.search({ variant: game.rules, moves, level, nodes: 300, seed });
    expect(game.play(bestMove).uci).toBe(bestMove);
  }
});

test('a new piece forks, and is valued by its mobility', () => {
  const fen = arrange(MENAGERIE, 'KAa1 ZAa2 PAb2 kDf4 qDb4');
  const game = new Game(MENAGERIE, { fen });
  const { bestMove } = searcher.search({ variant: MENAGERIE, fen, depth: 4 });
  expect(game.play(bestMove).san).toBe('ZAa2-Ad4+');
  expect(pieceValue(MENAGERIE, 'duke')).toBeGreaterThan(pieceValue(MENAGERIE, 'knight'));
});

test('on one level, the derived values are near those of ordinary chess', () => {
  for (const [role, usual] of Object.entries({ knight: 3, bishop: 3, rook: 5, queen: 9 }))
    expect(Math.abs(pieceValue(FLAT_CHESS, role) - usual), role).toBeLessThanOrEqual(1);
});
