import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SIDES } from '../../rules/piece.ts';
import { VARIANTS } from '../../variants/built-in.ts';
import { allCells } from '../model/cells.ts';
import { cellAfterKey } from '../model/keys.ts';
import { slicingOf } from '../model/slicing.ts';
import { layOutAll, layOutOne, layOutToFit } from './layout.ts';
import { Sheet } from './sheet.ts';

const { hdc, raumschach } = VARIANTS;
const request = (width: number, height: number, size = 8) => ({
  box: { width, height },
  count: size,
  across: size,
  down: size,
  large: size === 8,
  upwards: true,
});

it('keeps every slice inside the box and clear of the others', () => {
  const length = fc.integer({ min: 280, max: 2400 });
  const layOuts = fc.constantFrom(layOutAll, layOutOne);
  fc.assert(
    fc.property(length, length, fc.constantFrom(5, 8), layOuts, (width, height, size, layOut) => {
      const { frames, enlarged, near = [] } = layOut(request(width, height, size), 24);
      const squares = [...frames, ...near, ...(enlarged ? [enlarged] : [])].map(
        ({ x, y, cell }) => ({
          x,
          y,
          right: x + cell * size,
          bottom: y + cell * size,
        }),
      );
      return squares.every(
        (a) =>
          a.x >= 0 &&
          a.y >= 0 &&
          a.right <= width &&
          a.bottom <= height &&
          squares.every(
            (b) => a === b || a.right < b.x || b.right < a.x || a.bottom < b.y || b.bottom < a.y,
          ),
      );
    }),
    { seed: 3, numRuns: 300 },
  );
});

it('never wraps the levels of a small board unasked, and keeps a straight line straight', () => {
  const length = fc.integer({ min: 280, max: 2400 });
  fc.assert(
    fc.property(length, length, (width, height) => {
      const layout = layOutToFit(request(width, height, 5), 28);
      const { frames } = layout;
      const isRow = frames.every(
        ({ x, y }, at) => y === frames[0].y && (at === 0 || x > frames[at - 1].x),
      );
      const isColumn = frames.every(
        ({ x, y }, at) => x === frames[0].x && (at === 0 || y < frames[at - 1].y),
      );
      expect(isRow || isColumn).toBe(true);

      const slicing = slicingOf(raumschach, 'level', 'white');
      const sheet = new Sheet(raumschach, slicing, slicing.slices.indices, layout, 2);
      const [[start, middle, end]] = sheet.routesOf(['Aa1', 'Cc3', 'Ee5']);
      expect(
        Math.hypot(start.x + end.x - 2 * middle.x, start.y + end.y - 2 * middle.y),
      ).toBeLessThan(3);
    }),
    { seed: 4, numRuns: 100 },
  );
});

it('shows all of HDC on a desktop, and on a phone one slice with cells of 32 px or more', () => {
  expect(layOutToFit(request(1060, 780), 24).enlarged).toBeUndefined();
  for (const height of [440, 500, 600]) {
    expect(layOutToFit(request(374, height), 28).enlarged?.cell).toBeGreaterThanOrEqual(32);
  }
});

it('finds each cell again where it put it, however the cube is cut and turned', () => {
  for (const axis of ['level', 'file', 'rank'] as const) {
    for (const side of SIDES) {
      const slicing = slicingOf(hdc, axis, side);
      const sheet = new Sheet(
        hdc,
        slicing,
        slicing.slices.indices,
        layOutOne(request(900, 700)),
        3,
      );
      const found = allCells(hdc).map(
        (cell) => sheet.cellAt(sheet.spotOf(cell) ?? { x: 0, y: 0 })?.cell,
      );
      expect(found).toEqual(allCells(hdc));
    }
  }
});

it('steers as the player sees the board, and stops at its edge', () => {
  const after = (side: 'white' | 'black', axis: 'level' | 'file', cell: string, key: string) =>
    cellAfterKey(raumschach, slicingOf(raumschach, axis, side), cell, key);
  expect(after('white', 'level', 'Cc3', 'ArrowUp')).toBe('Cc4');
  expect(after('black', 'level', 'Cc3', 'ArrowUp')).toBe('Cc2');
  expect(after('black', 'level', 'Cc3', 'ArrowRight')).toBe('Cb3');
  expect(after('white', 'level', 'Cc3', 'PageUp')).toBe('Dc3');
  expect(after('black', 'file', 'Cc3', 'ArrowUp')).toBe('Dc3');
  expect(after('white', 'level', 'Aa1', 'ArrowLeft')).toBe('Aa1');
  expect(after('white', 'level', 'Aa1', 'x')).toBeUndefined();
});
