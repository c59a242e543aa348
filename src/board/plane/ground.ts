import type { CellMarks, Wash } from '../model/view-model.ts';
import { CELL_COLOURS, CLASS_COLOURS, MARK_COLOURS } from '../palette.ts';

const WASH_PERCENT: Readonly<Record<Wash | 'selected', number>> = {
  selected: 62,
  'last-move': 62,
  premove: 42,
  pending: 42,
  check: 72,
  hint: 50,
  goal: 30,
  error: 55,
};

function mix(colour: string, share: string, base: string): string {
  return `color-mix(in srgb, ${colour} ${share}, ${base})`;
}

/** A cell's colour, in CSS. */
export function groundOf(dark: boolean, marks: CellMarks = {}, selected = false): string {
  const shades = marks.cellClass === undefined ? CELL_COLOURS : CLASS_COLOURS[marks.cellClass];
  const plain = mix(dark ? shades.dark : shades.light, 'var(--cell-brightness)', 'var(--bg)');
  const wash = selected ? 'selected' : marks.wash;
  if (!wash) return plain;
  return mix(MARK_COLOURS[wash], `${WASH_PERCENT[wash]}%`, plain);
}
