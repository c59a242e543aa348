import { expect, it } from 'vitest';
import { Snapshot } from '../../game/snapshot.ts';
import { SIDES } from '../../rules/piece.ts';
import { allCells } from '../model/cells.ts';
import { Picture } from './picture.ts';

const BOXES = [
  { width: 1060, height: 780 },
  { width: 312, height: 400 },
  { width: 530, height: 286 },
];
const bare = ({ pieces }: Snapshot) => ({ pieces, marks: new Map(), selected: undefined });

it.each(['raumschach', 'hdc'] as const)('no piece hides the middle of a cell in %s', (id) => {
  const start = Snapshot.fromFen(id);
  const cells = allCells(start.variant).filter((_, index) => index % 3 === 0);
  for (const box of BOXES) {
    for (const side of SIDES) {
      const surface = new Picture(start.variant, side, box).surface(bare(start));
      const spots = cells.map((cell) => surface.spotOf(cell));
      expect(spots.map((spot) => surface.cellAt(spot)?.cell)).toEqual(cells);
      expect(spots.every(({ x }) => x > 0 && x < box.width)).toBe(true);
    }
  }
});

it('keeps three levels in view on a phone held sideways', () => {
  const picture = new Picture(Snapshot.fromFen('raumschach').variant, 'white', BOXES[2]);
  expect(picture.spotOf('Ba1').y - picture.spotOf('Da5').y).toBeLessThan(BOXES[2].height);
});

it('takes a piece by its head, unless a target lies behind it', () => {
  const start = Snapshot.fromFen('raumschach');
  const picture = new Picture(start.variant, 'white', BOXES[0]);
  const { x, y, size } = picture.spotOf('Ac2');
  const head = { x, y: y - size / 2 };
  expect(picture.surface(bare(start)).cellAt(head)?.cell).toBe('Ac2');
  const marks = new Map([['Ac3', { target: { tone: 'move' } }]]);
  expect(picture.surface({ ...start, marks, selected: 'Ac2' }).cellAt(head)?.cell).toBe('Ac3');
});
