import { expect, test, vi } from 'vitest';
import { randomFractions } from '../../rules/random.ts';
import { Allowance } from './limiter.ts';
import { RATES } from './limits.ts';

test.each(Object.entries(RATES))('%s allows just its most at once, at any time', (_, rate) => {
  const random = randomFractions(1);
  const now = vi.spyOn(performance, 'now');
  for (let trial = 0; trial < 20; trial++) {
    // Just below a power of two, where adding to the time loses its last digit.
    now.mockReturnValue(2 ** 17 - random() * 1000 - random() / 3);
    const allowance = new Allowance(rate);
    const taken = Array.from({ length: rate.most + 1 }, () => allowance.take());
    expect(taken.indexOf(false)).toBe(rate.most);
  }
});
