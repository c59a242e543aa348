import { cellCoordinates, cellName } from '../../../notation/cells.ts';
import { cellsBetween } from '../../model/cells.ts';
import type { CellMarks, Target, ViewModel } from '../../model/view-model.ts';
import { MARK_COLOURS } from '../../palette.ts';
import type { BadgeGlyph, FloorGlyph } from './glyphs.ts';

/** A glyph to draw at a cell. A badge sits on the cell, or with `aloft` at a piece's shoulder. */
export type Sign = { readonly cell: string; readonly colour: string } & (
  | { readonly floor: FloorGlyph }
  | { readonly badge: BadgeGlyph; readonly aloft?: boolean }
);

const INK = '#454b5c';
const GOLD = MARK_COLOURS.yellow;
const PROMOTION_EDGES = { white: 'farEdge', black: 'nearEdge' } as const;
const THREAT_BADGES = {
  attacked: { badge: 'hollowTriangle', colour: MARK_COLOURS.attack },
  hanging: { badge: 'triangle', colour: MARK_COLOURS.attack },
  undefended: { badge: 'ring', colour: MARK_COLOURS.blue },
} as const;
const ESCAPE_FLOORS = {
  covered: { floor: 'wash', colour: '#f08a8a' },
  own: { floor: 'wash', colour: '#8b93a3' },
  free: { floor: 'frame', colour: MARK_COLOURS.move },
} as const;

function targetBadge({ capture, covered }: Target): BadgeGlyph {
  if (capture) return covered ? 'brackets' : 'corners';
  return covered ? 'diamond' : 'dot';
}

function targetSigns(cell: string, target: Target): Sign[] {
  const colour = MARK_COLOURS[target.covered && target.tone === 'move' ? 'covered' : target.tone];
  const signs: Sign[] = [
    { cell, colour, badge: targetBadge(target) },
    // Ties the floating badge to its cell.
    { cell, colour, floor: target.capture ? 'wash' : 'thinFrame' },
  ];
  if (target.promotes) signs.push({ cell, colour: GOLD, badge: 'star', aloft: true });
  if (target.endsPromotion) {
    signs.push(
      { cell, colour: INK, badge: 'star', aloft: true },
      { cell, colour: MARK_COLOURS.error, badge: 'slash', aloft: true },
    );
  }
  return signs;
}

function cellSigns(cell: string, marks: CellMarks, faded: boolean): Sign[] {
  const { target, wash, circle, threat, promotion, escape: way } = marks;
  const signs = target ? targetSigns(cell, target) : [];
  if (way) signs.push({ cell, ...ESCAPE_FLOORS[way.kind] });
  if (wash) {
    const colour = MARK_COLOURS[wash];
    signs.push({ cell, colour, floor: 'wash' }, { cell, colour, floor: 'thinFrame' });
    if (wash === 'goal') signs.push({ cell, colour, badge: 'goal' });
  }
  if (circle) signs.push({ cell, colour: MARK_COLOURS[circle], floor: 'circle' });
  if (marks.emphasis === 'beacon') signs.push({ cell, colour: MARK_COLOURS.beacon, badge: 'halo' });
  if (faded) return signs;
  if (threat) signs.push({ cell, ...THREAT_BADGES[threat], aloft: true });
  if (promotion) signs.push({ cell, colour: GOLD, floor: PROMOTION_EDGES[promotion] });
  return signs;
}

function hoverSigns({ variant, hovered }: ViewModel): Sign[] {
  if (!hovered) return [];
  const column = cellCoordinates(variant, hovered);
  return Array.from({ length: variant.levels }, (_, level) => ({
    cell: cellName(variant, { ...column, level }),
    colour: MARK_COLOURS.hover,
    floor: level === column.level ? 'frame' : 'spot',
  }));
}

/** Each cell that a line passes through. */
function passageSigns({ variant, lines }: ViewModel): Sign[] {
  return lines.flatMap(({ from, to, kind }) =>
    cellsBetween(variant, from, to).flatMap((cell): Sign[] => [
      { cell, colour: MARK_COLOURS[kind], badge: 'ring' },
      { cell, colour: MARK_COLOURS[kind], floor: 'thinFrame' },
    ]),
  );
}

/** Every mark of a view model, in the shapes that the flat views use for it. */
export function signsOf(model: ViewModel): Sign[] {
  const { variant, marks, selected, focusLevel } = model;
  const signs = [...marks].flatMap(([cell, cellMarks]) => {
    const faded = focusLevel !== undefined && cellCoordinates(variant, cell).level !== focusLevel;
    return cellSigns(cell, cellMarks, faded);
  });
  if (selected) {
    const colour = MARK_COLOURS.selected;
    signs.push(
      { cell: selected, colour, floor: 'wash' },
      { cell: selected, colour, floor: 'frame' },
    );
  }
  return [...signs, ...passageSigns(model), ...hoverSigns(model)];
}
