import { cellCoordinates, cellName, writeCell } from '../../notation/cells.ts';
import { type Coordinates, stepsWithin } from '../../rules/cell.ts';
import { tablesOf } from '../../rules/tables.ts';
import { extent, type Variant } from '../../rules/variant.ts';

export function allCells(variant: Variant): string[] {
  return tablesOf(variant).cells.map((cell) => writeCell(variant, cell));
}

export const AXES = ['level', 'file', 'rank'] as const;

export function byAxis(value: (axis: keyof Coordinates) => number): Coordinates {
  return { file: value('file'), rank: value('rank'), level: value('level') };
}

/** How many files, ranks and levels there are. */
export function extentOf(variant: Variant): Coordinates {
  return byAxis((axis) => extent(variant, axis));
}

export function isOnBoard(variant: Variant, at: Coordinates): boolean {
  return AXES.every((axis) => at[axis] >= 0 && at[axis] < extent(variant, axis));
}

/** Too many cells to take in at a glance. */
export function isLarge({ files, ranks, levels }: Variant): boolean {
  return files * ranks * levels > 200;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : greatestDivisor(b, a % b);
}

/** The cells whose centres lie on the straight line between two others, in order. */
export function cellsBetween(variant: Variant, from: string, to: string): string[] {
  const [start, end] = [cellCoordinates(variant, from), cellCoordinates(variant, to)];
  const steps = AXES.map((axis) => end[axis] - start[axis]).reduce(greatestDivisor);
  return Array.from({ length: Math.max(steps - 1, 0) }, (_, step) =>
    cellName(
      variant,
      byAxis((axis) => start[axis] + ((end[axis] - start[axis]) / steps) * (step + 1)),
    ),
  );
}

/** The cells, at most 26, that touch this one. */
export function neighboursOf(variant: Variant, cell: string): string[] {
  const { file, rank, level } = cellCoordinates(variant, cell);
  return stepsWithin(1)
    .map(([x, y, z]) => ({ file: file + x, rank: rank + y, level: level + z }))
    .filter((at) => isOnBoard(variant, at))
    .map((at) => cellName(variant, at))
    .filter((name) => name !== cell);
}

/** From 0 to 3. A unicorn changes the parity of all three coordinates, so it keeps both sums'. */
export function unicornClass({ file, rank, level }: Coordinates): number {
  return 2 * ((file + rank) % 2) + ((file + level) % 2);
}

/** The least height of a cell that can be hit without care, in pixels. */
export const SMALLEST_TO_HIT = { mouse: 24, touch: 28 };

/** Whether a cell is the one pointed at, or lies above or below it. */
export function hoverOf(at: Coordinates, hovered?: Coordinates): 'cell' | 'column' | undefined {
  if (at.file !== hovered?.file || at.rank !== hovered.rank) return undefined;
  return at.level === hovered.level ? 'cell' : 'column';
}
