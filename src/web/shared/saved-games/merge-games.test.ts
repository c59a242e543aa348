import { expect, test } from 'vitest';
import { mergeGames } from './merge-games.ts';

const game = (moves, changes = {}) => ({
  id: 'g',
  startedAt: 0,
  updatedAt: 1,
  variant: 'raumschach',
  moves: [...moves],
  ply: moves.length,
  ...changes,
});
const later = { updatedAt: 9 };
const over = { outcome: { winner: 'white', reason: 'resignation' } };
const computer = { computer: { side: 'black', level: 1 } };

test.each([
  [
    'a finished game beats a shorter copy touched later',
    game('abcd', over),
    game('ab', later),
    'abcd',
  ],
  ['a longer game beats a shorter copy touched later', game('abcd'), game('abc', later), 'abcd'],
  [
    'a move taken back stays so, and can be redone',
    game('abcd'),
    game('abcd', { ...later, ply: 2 }),
    'ab',
  ],
  ['copies with different moves have parted', game('abcd'), game('abx', later), undefined],
  ['a game resigned and played on has parted', game('ab', over), game('abcd', later), undefined],
  [
    'two answers of the computer have not',
    game('ab', computer),
    game('ax', { ...later, ...computer }),
    'ax',
  ],
  [
    'two moves of the player have',
    game('abc', computer),
    game('abx', { ...later, ...computer }),
    undefined,
  ],
])('%s', (_, a, b, played) => {
  const merged = mergeGames(a, b);
  expect(merged?.moves.slice(0, merged.ply).join('')).toBe(played);
  expect(mergeGames(b, a)).toEqual(merged);
  if (merged) for (const side of [a, b]) expect(mergeGames(merged, side)).toEqual(merged);
});
