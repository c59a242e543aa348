import { expect, test } from 'vitest';
import { DAY_MS } from '../../protocol/terms.ts';
import { afterGames, afterPause } from './glicko.ts';

const player = { rating: 1500, deviation: 200, volatility: 0.06 };

test('the example in Glickman’s paper', () => {
  const after = afterGames(player, [
    { opponent: { rating: 1400, deviation: 30 }, points: 1 },
    { opponent: { rating: 1550, deviation: 100 }, points: 0 },
    { opponent: { rating: 1700, deviation: 300 }, points: 0 },
  ]);
  // The paper rounds at each step, and so ends on 1464.06 where full precision gives 1464.05.
  expect(after.rating).toBeCloseTo(1464.06, 1);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

test('an idle week widens the deviation as one empty period does, up to that of a newcomer', () => {
  expect(afterPause(player, 0)).toEqual(player);
  expect(afterPause(player, 7 * DAY_MS).deviation).toBeCloseTo(200.27, 2);
  expect(afterPause(player, 10_000 * DAY_MS)).toEqual({ ...player, deviation: 350 });
});
