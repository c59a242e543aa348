import { expect, test, vi } from 'vitest';
import { Progress } from './progress.ts';

function outputOf(isTTY, times) {
  vi.stubEnv('TERM', 'xterm');
  let written = '';
  let now = 0;
  const progress = new Progress(
    {
      isTTY,
      columns: 12,
      write: (text) => {
        written += text;
      },
    },
    () => now,
  );
  for (now of times) progress.update(`at ${now} ms`, now / 10_000);
  progress.note('done');
  return written;
}

test('short work shows nothing', () => {
  expect(outputOf(true, [10, 400])).toBe('done\n');
});

test('a terminal has one line, which fits and gives way to a note', () => {
  expect(outputOf(true, [600, 650, 700])).toBe(
    '\r\x1b[K6% at 600 m\r\x1b[K7% at 700 m\r\x1b[Kdone\n',
  );
});

test('a log has a plain line now and then', () => {
  expect(outputOf(false, [600, 2500, 3000, 8000])).toBe('25% at 2500 ms\n80% at 8000 ms\ndone\n');
});
