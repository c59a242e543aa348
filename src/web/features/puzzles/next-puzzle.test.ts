import { expect, it } from 'vitest';
import { randomFractions } from '../../../rules/random.ts';
import { nextPuzzle } from './next-puzzle.ts';

const PUZZLES = Array.from({ length: 200 }, (_, index) => ({
  id: `p${index}`,
  rating: 10 * index,
  goal: 'win',
  motifs: index % 10 === 0 ? ['fork'] : [],
}));

function drawn(changes, current) {
  const progress = { choice: 'all', results: {}, waiting: {}, rating: { value: 1000 }, ...changes };
  const random = randomFractions(1);
  return Array.from({ length: 40 }, () => nextPuzzle(PUZZLES, progress, current, random));
}

it('offers new puzzles near the rating', () => {
  for (const { id, rating } of drawn({ results: { p100: 'solved' } })) {
    expect(Math.abs(rating - 1000)).toBeLessThanOrEqual(160);
    expect(id).not.toBe('p100');
  }
});

it('keeps to a theme, unless the set has none of it', () => {
  for (const { motifs } of drawn({ choice: 'fork' })) expect(motifs).toEqual(['fork']);
  expect(drawn({ choice: 'skewer' }).every(Boolean)).toBe(true);
});

it('brings a missed puzzle back once its time has come, among new ones', () => {
  const missed = { results: { p3: 'missed', p4: 'missed' }, waiting: { p3: 0, p4: 2 } };
  const ids = drawn(missed).map(({ id }) => id);
  expect(ids).toContain('p3');
  expect(ids).not.toContain('p4');
  expect(new Set(ids).size).toBeGreaterThan(5);
  expect(new Set(drawn({ ...missed, choice: 'missed' }, PUZZLES[3]))).toEqual(
    new Set([PUZZLES[4]]),
  );
});
