import { expect, test } from 'vitest';
import { createClock, pressClock, startClock, stopClock, timeLeft } from './clock.ts';

const fresh = createClock({ baseMs: 60_000, incrementMs: 2000 });
const times = (clock, now) => [timeLeft(clock, 'white', now), timeLeft(clock, 'black', now)];

test('no time passes before the start, and a first press earns nothing', () => {
  expect(times(fresh, 5000)).toEqual([60_000, 60_000]);
  expect(times(pressClock(fresh, 'white', 5000), 6000)).toEqual([60_000, 59_000]);
});

test('a press charges the mover, adds the increment and starts the opponent', () => {
  const running = startClock(fresh, 'white', 1000);
  expect(times(pressClock(running, 'white', 11_000), 14_000)).toEqual([52_000, 57_000]);
  expect(times(running, 11_000)).toEqual([50_000, 60_000]);
});

test('a stopped clock stands', () => {
  expect(times(stopClock(startClock(fresh, 'black', 0), 4000), 99_000)).toEqual([60_000, 56_000]);
});

test('time neither falls below zero nor grows if the time line jumps back', () => {
  const running = startClock(fresh, 'white', 1000);
  expect([timeLeft(running, 'white', 100_000), timeLeft(running, 'white', 0)]).toEqual([0, 60_000]);
});
