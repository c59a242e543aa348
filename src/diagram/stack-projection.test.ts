import { expect, it } from 'vitest';
import { SIDES } from '../rules/piece.ts';
import { BOOK_STACK, StackProjection } from './stack-projection.ts';

const EXTENT = { file: 4, rank: 6, level: 3 };
const CELLS = Array.from({ length: 72 }, (_, index) => ({
  file: index % 4,
  rank: Math.floor(index / 4) % 6,
  level: Math.floor(index / 24),
}));

it.each(SIDES)('finds each cell again at its centre, seen by %s', (side) => {
  const stack = new StackProjection(EXTENT, BOOK_STACK, side);
  expect(CELLS.map((at) => stack.cellAt(stack.centre(at)))).toEqual(CELLS);
  expect(stack.cellAt(stack.point(1, 6.2, 0))).toBeUndefined();
});

it.each(SIDES)('keeps a triagonal straight and up upwards, seen by %s', (side) => {
  const stack = new StackProjection(EXTENT, BOOK_STACK, side);
  const [a, b, c] = [0, 1, 2].map((it) => stack.centre({ file: it, rank: it, level: it }));
  expect(b).toEqual({ x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 });
  expect(stack.centre({ file: 0, rank: 0, level: 1 }).y).toBeLessThan(a.y);
});
