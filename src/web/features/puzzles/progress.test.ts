import { expect, it } from 'vitest';
import { nextPuzzle, withResult } from './progress.ts';
import { progressStore } from './progress-store.ts';

const record = (...entries) =>
  entries.reduce((progress, [id, result]) => withResult(progress, id, result), {
    results: {},
    streak: 0,
    bestStreak: 0,
  });

it('keeps the best result, and counts only first results for the streak', () => {
  expect(
    record(['a', 'solved'], ['b', 'solved'], ['a', 'missed'], ['c', 'missed'], ['c', 'solved']),
  ).toEqual({ results: { a: 'solved', b: 'solved', c: 'solved' }, streak: 0, bestStreak: 2 });
});

it('offers new puzzles, then missed ones, then those that needed help, then goes round', () => {
  const puzzles = [...'abcd'].map((id) => ({ id }));
  const after = (results) => nextPuzzle(puzzles, { results }, puzzles[1]).id;
  expect(after({ c: 'missed', d: 'solved' })).toBe('a');
  expect(after({ a: 'missed', c: 'helped', d: 'solved' })).toBe('a');
  expect(after({ a: 'solved', c: 'solved', d: 'helped' })).toBe('d');
  expect(after({ a: 'solved', c: 'solved', d: 'solved' })).toBe('c');
});

it('opens version 1 of the store, and joins it with what is there', () => {
  progressStore.update((now) => withResult(withResult(now, 'a1', 'solved'), 'b2', 'missed'));
  const sample =
    '{"version":1,"data":{"variant":"hdc","grade":"hard","results":{"a1":"missed","b2":"helped"},"streak":2,"bestStreak":9}}';
  progressStore.prepareImport(JSON.parse(sample))();
  expect(progressStore.get()).toMatchObject({
    results: { a1: 'solved', b2: 'helped' },
    bestStreak: 9,
  });
});
