import { expect, test } from 'vitest';
import { parsePosition } from '../notation/position.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { perft } from './perft.ts';
import { PERFT_CASES } from './testing/perft-cases.ts';

// `npm run bench:perft` checks the deeper counts.
const QUICK_PATHS = 4_000_000;

test.each(PERFT_CASES)('perft of $variant: $name', ({ variant, fen, counts }) => {
  const position = parsePosition(VARIANTS[variant], fen);
  const quick = counts.filter((count) => count <= QUICK_PATHS);
  expect(quick.map((_, index) => perft(position, index + 1))).toEqual(quick);
});

test('the variants start from the counted positions', () => {
  const starts = PERFT_CASES.filter(({ name }) => name === 'start');
  expect(starts.map(({ fen }) => fen)).toEqual(Object.values(VARIANTS).map(({ start }) => start));
});
