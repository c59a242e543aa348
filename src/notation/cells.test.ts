import { expect, test } from 'vitest';
import { tablesOf } from '../rules/tables.ts';
import { VARIANTS } from '../variants/built-in.ts';
import { cellCoordinates, displayCell, displayMove, parseCell, writeCell } from './cells.ts';
import { refusalOf } from './testing/helpers.ts';

test.each(Object.values(VARIANTS))('every cell of $id reads back, also as shown', (variant) => {
  const { cells } = tablesOf(variant);
  expect(cells).toHaveLength(variant.size ** 3);
  for (const cell of cells) {
    const name = writeCell(variant, cell);
    expect(parseCell(variant, name)).toBe(cell);
    expect(parseCell(variant, displayCell(name))).toBe(cell);
  }
});

test('names give their coordinates in the order of their board', () => {
  expect(cellCoordinates(VARIANTS.raumschach, 'Bc4')).toEqual({ level: 1, file: 2, rank: 3 });
  expect(cellCoordinates(VARIANTS.hdc, 'e1-IV')).toEqual({ file: 4, rank: 0, level: 3 });
});

test('on screen, only the hyphen before a layer becomes an en dash', () => {
  expect(['Ac3', 'e1-IV'].map(displayCell)).toEqual(['Ac3', 'E1–IV']);
  expect(['NAb1-Cb2', 'O-O-Oz', 'e5-Vxe6-IV e.p.'].map(displayMove)).toEqual([
    'NAb1-Cb2',
    'O-O-Oz',
    'e5–Vxe6–IV e.p.',
  ]);
});

test.each([
  ['raumschach', 'Af1'],
  ['raumschach', 'Fa1'],
  ['raumschach', 'Aa6'],
  ['raumschach', 'e1-IV'],
  ['hdc', 'e1-IX'],
  ['hdc', 'e1'],
  ['hdc', ''],
])('%s has no cell "%s"', (id, input) => {
  expect(refusalOf(() => parseCell(VARIANTS[id], input))).toMatchObject({
    code: 'invalid-cell',
    details: { input },
  });
});
