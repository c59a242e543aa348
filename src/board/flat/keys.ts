import { cellCoordinates, cellName } from '../../notation/cells.ts';
import type { Variant } from '../../rules/variant.ts';
import { type Slicing, stepAlong } from './slicing.ts';

const STEPS: Readonly<Record<string, readonly [run: keyof Slicing, by: number]>> = {
  ArrowLeft: ['columns', -1],
  ArrowRight: ['columns', 1],
  ArrowUp: ['rows', -1],
  ArrowDown: ['rows', 1],
  PageUp: ['slices', 1],
  PageDown: ['slices', -1],
  // For keyboards that have no page keys.
  '.': ['slices', 1],
  ',': ['slices', -1],
};

/** Where a key takes the cursor, if it is one that moves it. */
export function cellAfterKey(
  variant: Variant,
  slicing: Slicing,
  cell: string,
  key: string,
): string | undefined {
  if (!Object.hasOwn(STEPS, key)) return undefined;
  const [run, by] = STEPS[key];
  return cellName(variant, stepAlong(cellCoordinates(variant, cell), slicing[run], by));
}

/** The first of `cells` after `cell` that is wanted, going round. */
export function nextWanted(
  cells: readonly string[],
  cell: string,
  isWanted: (cell: string) => boolean,
): string | undefined {
  const after = cells.indexOf(cell) + 1;
  return [...cells.slice(after), ...cells.slice(0, after)].find(isWanted);
}
