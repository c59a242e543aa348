import { cellCoordinates, cellName, writeCell } from '../../notation/cells.ts';
import { type Coordinates, stepsWithin } from '../../rules/cell.ts';
import { tablesOf } from '../../rules/tables.ts';
import type { Variant } from '../../rules/variant.ts';

export function allCells(variant: Variant): string[] {
  return tablesOf(variant).cells.map((cell) => writeCell(variant, cell));
}

export function isOnBoard({ size }: Variant, { file, rank, level }: Coordinates): boolean {
  return [file, rank, level].every((index) => index >= 0 && index < size);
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
