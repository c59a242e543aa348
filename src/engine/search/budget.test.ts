import fc from 'fast-check';
import { expect, test } from 'vitest';
import { timeLimits } from './budget.ts';

test('a move never takes more than half of the time left, whatever the increment', () => {
  const milliseconds = fc.integer({ min: -1000, max: 10_000_000 });
  const property = fc.property(
    milliseconds,
    fc.nat(600_000),
    fc.option(fc.integer({ min: 1, max: 99 }), { nil: undefined }),
    (left, increment, movesToGo) => {
      const clock = {
        remainingMs: { white: 1e9, black: left },
        incrementMs: { white: 0, black: increment },
        movesToGo,
      };
      const { softMs, hardMs } = timeLimits({ clock }, 'black');
      expect(softMs).toBeLessThanOrEqual(hardMs);
      expect(hardMs).toBeLessThanOrEqual(Math.max(0, left / 2));
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a time for the move is a hard limit only', () => {
  expect(timeLimits({ moveTimeMs: 50 }, 'white')).toEqual({ softMs: Infinity, hardMs: 48 });
});
