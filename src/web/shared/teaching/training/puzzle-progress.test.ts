import { expect, it } from 'vitest';
import { drillStore, recordScore } from './drill-store.ts';
import { isProvisional, mergeProgress, withOutcome } from './puzzle-progress.ts';
import { puzzleStore } from './puzzle-store.ts';

const FRESH = puzzleStore.get();

/** `+a` solves the puzzle "a", and `-a` is a hint or a mistake in it. */
const after = (outcomes, puzzleRating = 700) =>
  outcomes.split(' ').reduce((progress, outcome) => {
    const isSolved = outcome[0] === '+';
    return withOutcome(progress, { variant: 'hdc', id: outcome.slice(1), puzzleRating, isSolved });
  }, FRESH);

it('moves the rating by how surprising a result is', () => {
  const change = (outcome, rating) => after(outcome, rating).history[0].change;
  expect(change('+a', 1200)).toBeGreaterThan(change('+a', 700));
  expect(change('+a', 700)).toBeGreaterThan(0);
  expect(change('-a', 700)).toBeLessThan(change('-a', 1200));
  expect(change('-a', 1200)).toBeLessThan(0);
  expect(isProvisional(after('+a').rating)).toBe(true);
  expect(isProvisional(after('+a -b +c -d +e -f +g -h +i -j +k -l +m -n').rating)).toBe(false);
});

it('counts a puzzle that is solved after hints as helped, and charges for it once', () => {
  const progress = after('+a +b -c -c -c +c');
  expect(progress).toMatchObject({ results: { c: 'helped' }, streak: 0, bestStreak: 2 });
  expect(progress.rating).toEqual(after('+a +b -c').rating);
});

it('lets a missed puzzle be solved after eight others, with no effect on rating or streak', () => {
  const others = '+b +c +d +e +f +g +h +i';
  const [before, again] = [after(`-a ${others}`), after(`-a ${others} +a`)];
  expect(before.waiting).toEqual({ a: 0 });
  expect(again).toMatchObject({ results: { a: 'solved' }, rating: before.rating, streak: 8 });
  expect(again.waiting).toEqual({});
});

it('rates the tries of two devices once each, in either order', () => {
  const [phone, laptop] = [after('+a +b +c -d'), after('+a +e +f')];
  const merged = mergeProgress(phone, laptop);
  expect(merged.history.map(({ id }) => id)).toEqual([...'abcdef']);
  expect(merged.rating.value).toBeGreaterThan(phone.rating.value);
  for (const again of [mergeProgress(laptop, phone), mergeProgress(merged, laptop)])
    expect(again).toEqual(merged);
});

it('opens version 1 of the store, and joins it with what is there', () => {
  puzzleStore.set(after('+a1 -b2'));
  const sample =
    '{"version":1,"data":{"variant":"hdc","grade":"hard","results":{"a1":"missed","b2":"helped","c3":"missed"},"streak":2,"bestStreak":9}}';
  puzzleStore.prepareImport(JSON.parse(sample))();
  const { results, bestStreak, waiting } = puzzleStore.get();
  expect(results).toEqual({ a1: 'solved', b2: 'helped', c3: 'missed' });
  expect([bestStreak, Object.keys(waiting)]).toEqual([9, ['b2', 'c3']]);
});

it('keeps the best score of a drill, also against a backup', () => {
  expect([7, 5, 7].map((score) => recordScore('hdc', 'route', score))).toEqual([
    true,
    false,
    false,
  ]);
  const best = { '/drills/hdc/route': 3, '/drills/hdc/reach': 20 };
  drillStore.prepareImport({ version: 1, data: { variant: 'hdc', best } })();
  expect(drillStore.get().best).toEqual({ ...best, '/drills/hdc/route': 7 });
});
