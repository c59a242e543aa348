import { cellCoordinates, cellName } from '../../../notation/cells.ts';
import { MARK_COLOURS } from '../../board/palette.ts';
import type { CellMarks, Target, ViewModel } from '../../board/view-model.ts';
import type { BadgeGlyph, FloorGlyph } from './glyphs.ts';

/** A glyph to draw at a cell. A badge sits on the cell, or with `aloft` at a piece's shoulder. */
export type Sign = { readonly cell: string; readonly colour: string } & (
  | { readonly floor: FloorGlyph }
  | { readonly badge: BadgeGlyph; readonly aloft?: boolean }
);

const PROMOTION_COLOURS = { white: '#c9960f', black: '#454b5c' };
const THREAT_BADGES = {
  attacked: { badge: 'triangle', colour: MARK_COLOURS.yellow },
  undefended: { badge: 'ring', colour: MARK_COLOURS.defence },
  hanging: { badge: 'cross', colour: MARK_COLOURS.attack },
} as const;

function targetSigns(cell: string, { capture, covered, endsPromotion, tone }: Target): Sign[] {
  const colour = covered && tone === 'move' ? MARK_COLOURS.covered : MARK_COLOURS[tone];
  const [safe, unsafe] = capture
    ? (['frame', 'brokenFrame'] as const)
    : (['dot', 'diamond'] as const);
  const signs: Sign[] = [
    { cell, colour, badge: covered ? unsafe : safe },
    // Ties the floating badge to its cell.
    { cell, colour, floor: capture ? 'wash' : 'thinFrame' },
  ];
  if (endsPromotion) signs.push({ cell, colour: MARK_COLOURS.error, badge: 'bar' });
  return signs;
}

function escapeSigns(cell: string, { escape: flight, target }: CellMarks): Sign[] {
  if (flight?.kind === 'covered') return [{ cell, colour: MARK_COLOURS.attack, badge: 'cross' }];
  if (flight?.kind === 'own') return [{ cell, colour: PROMOTION_COLOURS.black, floor: 'frame' }];
  return flight && !target ? [{ cell, colour: MARK_COLOURS.move, badge: 'ring' }] : [];
}

function cellSigns(cell: string, marks: CellMarks, faded: boolean): Sign[] {
  const { target, wash, circle, threat, promotion } = marks;
  const signs = [...escapeSigns(cell, marks), ...(target ? targetSigns(cell, target) : [])];
  if (wash) {
    const colour = MARK_COLOURS[wash];
    signs.push({ cell, colour, floor: 'wash' }, { cell, colour, floor: 'thinFrame' });
  }
  if (circle) signs.push({ cell, colour: MARK_COLOURS[circle], floor: 'circle' });
  if (faded) return signs;
  if (threat) signs.push({ cell, ...THREAT_BADGES[threat], aloft: true });
  if (promotion) signs.push({ cell, colour: PROMOTION_COLOURS[promotion], floor: 'crown' });
  return signs;
}

function hoverSigns({ variant, hovered }: ViewModel): Sign[] {
  if (!hovered) return [];
  const column = cellCoordinates(variant, hovered);
  return Array.from({ length: variant.size }, (_, level) => ({
    cell: cellName(variant, { ...column, level }),
    colour: MARK_COLOURS.hover,
    floor: level === column.level ? 'frame' : 'spot',
  }));
}

/** Every mark of a view model, as the cube shows it. */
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
  return [...signs, ...hoverSigns(model)];
}
