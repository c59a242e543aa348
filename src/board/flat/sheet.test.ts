import { expect, it } from 'vitest';
import { VARIANTS } from '../../variants/built-in.ts';
import { slicingOf } from '../model/slicing.ts';
import { isOvertaken } from '../plane/overtaken.ts';
import { layOutOne } from './layout.ts';
import { Sheet } from './sheet.ts';

const { raumschach } = VARIANTS;
const slicing = slicingOf(raumschach, 'level', 'white');
const box = { width: 382, height: 570 };
const layout = layOutOne({ box, count: 5, across: 5, down: 5, large: false, upwards: true });
const enlarging = (level: number) =>
  new Sheet(raumschach, slicing, slicing.slices.indices, layout, level);

it('ends a shadow in a corner of its cell, at the top for a higher level', () => {
  const sheet = enlarging(1);
  const centre = sheet.spotOf('Be1');
  const [above, below] = ['De1', 'Ae1'].map((from) => sheet.routesOf([from, 'Bc1'])[1][0]);
  expect([above.elsewhere, below.elsewhere]).toEqual(['D', 'A']);
  expect([above, below].map((spot) => sheet.cellAt(spot)?.cell)).toEqual(['Be1', 'Be1']);
  expect(centre.y - above.y).toBeGreaterThan(centre.size / 4);
  expect(below.y - centre.y).toBeGreaterThan(centre.size / 4);
});

it('drops a press only if another cell has just come under it', () => {
  const [before, after] = [enlarging(1), enlarging(3)];
  const shift = { time: 1000, before };
  const aimed = before.spotOf('Bc3');
  expect(isOvertaken(aimed, 950, after, shift)).toBe(true);
  expect(isOvertaken(aimed, 1200, after, shift)).toBe(true);
  expect(isOvertaken(aimed, 1500, after, shift)).toBe(false);
  expect(isOvertaken(aimed, 1200, enlarging(1), shift)).toBe(false);
  expect(isOvertaken(before.spotOf('Ac3'), 1200, after, shift)).toBe(false);
});
