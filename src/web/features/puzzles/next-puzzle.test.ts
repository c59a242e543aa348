import { expect, it } from 'vitest';
import { randomFractions } from '../../../rules/random.ts';
import { choicesIn, dailyPuzzle, nextPuzzle } from './next-puzzle.ts';

const PUZZLES = Array.from({ length: 200 }, (_, index) => ({
  id: `p${index}`,
  rating: 10 * index,
  goal: 'win',
  motifs: index % 10 === 0 ? ['fork'] : index < 5 ? ['pin'] : [],
}));

const FRESH = { choice: 'all', results: {}, waiting: {}, rating: { value: 1000 } };

function drawn(changes, ...seen) {
  const progress = { ...FRESH, ...changes };
  const random = randomFractions(1);
  return Array.from({ length: 40 }, () => nextPuzzle(PUZZLES, progress, new Set(seen), random));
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
  expect(new Set(drawn({ ...missed, choice: 'missed' }, 'p3'))).toEqual(new Set([PUZZLES[4]]));
});

it('offers no theme with too few puzzles', () => {
  expect(choicesIn(PUZZLES, FRESH)).toEqual(['all', 'missed', 'win', 'fork']);
});

it('ends a round of missed puzzles once each has been seen', () => {
  const missed = { choice: 'missed', waiting: { p3: 0, p4: 2 } };
  expect(new Set(drawn(missed, 'p3', 'p4'))).toEqual(new Set([undefined]));
});

it('has another puzzle for each day, whatever the order of the set', () => {
  const days = Array.from({ length: 100 }, (_, day) => 20_800 + day);
  const chosen = days.map((day) => dailyPuzzle(PUZZLES, day));
  expect(new Set(chosen).size).toBe(days.length);
  expect(days.map((day) => dailyPuzzle(PUZZLES.toReversed(), day))).toEqual(chosen);
});
