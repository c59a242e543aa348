import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { Snapshot } from '../../game/snapshot.ts';
import { drawBoard } from './board-text.ts';

const draw = (id, screen, view = {}) =>
  drawBoard({ snapshot: Snapshot.fromFen(id), orientation: 'white', ...view }, screen);

test.each([
  ['raumschach', 80, 24, 7],
  ['raumschach', 40, 24, 14],
  ['hdc', 80, 24, 20],
  ['hdc', 80, 16, 10],
  ['hdc', 160, 45, 10],
])('%s fits %i×%i in %i lines, with every piece', (id, columns, rows, height) => {
  const lines = stripVTControlCharacters(draw(id, { columns, rows, color: true })).split('\n');
  expect(lines).toHaveLength(height);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
  const pieces = lines
    .filter((line) => /^\d/.test(line))
    .join('')
    .match(/[a-z]/gi);
  expect(pieces).toHaveLength(Snapshot.fromFen(id).pieces.size);
});

test('a plain board has no escape codes, turns for Black and marks targets', () => {
  const text = draw(
    'raumschach-classic',
    { columns: 80, rows: 24, color: false },
    { orientation: 'black', targets: ['Ca1'] },
  );
  expect(text).toBe(stripVTControlCharacters(text));
  expect(text.split('\n')[1]).toBe('1 R N K N R   U B Q U B   . . . . *   . . . . .   . . . . .');
});
