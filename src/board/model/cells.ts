import { axisNames, cellCoordinates, cellName, writeCell } from '../../notation/cells.ts';
import { type Coordinates, stepsWithin } from '../../rules/cell.ts';
import { tablesOf } from '../../rules/tables.ts';
import type { Variant } from '../../rules/variant.ts';

export function allCells(variant: Variant): string[] {
  return tablesOf(variant).cells.map((cell) => writeCell(variant, cell));
}

export const AXES = ['level', 'file', 'rank'] as const;

export function byAxis(value: (axis: keyof Coordinates) => number): Coordinates {
  return { file: value('file'), rank: value('rank'), level: value('level') };
}

/** How many files, ranks and levels there are. */
export function extentOf(variant: Variant): Coordinates {
  return byAxis((axis) => axisNames(variant, axis).length);
}

export function isOnBoard(variant: Variant, at: Coordinates): boolean {
  const extent = extentOf(variant);
  return AXES.every((axis) => at[axis] >= 0 && at[axis] < extent[axis]);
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
