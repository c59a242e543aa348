import { expect, test } from 'vitest';
import { parsePosition } from '../notation/position.ts';
import { FLAT_CHESS } from '../notation/testing/rule-sets.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { perft } from './perft.ts';
import { DEFINED_PERFT_CASES, FLAT_CHESS_SUITE } from './testing/defined-perft-cases.ts';
import { PERFT_CASES } from './testing/perft-cases.ts';

// `npm run bench:engine -- perft` checks the deeper counts.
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

test.each(DEFINED_PERFT_CASES)('perft of $variant.id: $fen', ({ variant, fen, depth, leaves }) => {
  expect(perft(parsePosition(variant, fen), depth)).toBe(leaves);
});

test.each(FLAT_CHESS_SUITE)('the published perft of $fen', ({ fen, counts }) => {
  expect(perft(parsePosition(FLAT_CHESS, fen), 3)).toBe(counts[2]);
});
