import { cellCoordinates, cellName } from '../../notation/cells.ts';
import type { Variant } from '../../rules/variant.ts';
import { allCells } from './cells.ts';
import { type Slicing, stepAlong } from './slicing.ts';
import type { ViewProps } from './view-model.ts';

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
function nextWanted(
  cells: readonly string[],
  cell: string,
  isWanted: (cell: string) => boolean,
): string | undefined {
  const after = cells.indexOf(cell) + 1;
  return [...cells.slice(after), ...cells.slice(0, after)].find(isWanted);
}

/** The next target of the selected piece; with none, the next piece worth selecting. */
function jump({ model, handling }: ViewProps, cells: string[], cell: string): string | undefined {
  const isTarget = (it: string): boolean => model.marks.get(it)?.target !== undefined;
  if (model.selected && cells.some(isTarget)) return nextWanted(cells, cell, isTarget);
  const hasMovers = cells.some(handling.canDrag);
  return nextWanted(cells, cell, hasMovers ? handling.canDrag : (it) => model.pieces.has(it));
}

type Key = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/** The keys of every view. Returns the cursor's cell afterwards, or nothing for another key. */
export function pressKey(
  view: ViewProps,
  slicing: Slicing,
  cell: string,
  event: Key,
): string | undefined {
  const { key, shiftKey, ctrlKey, altKey, metaKey } = event;
  const { variant } = view.model;
  if (ctrlKey || altKey || metaKey) return undefined;
  if (key.toLowerCase() === 'n') {
    const { axis, indices } = slicing.slices;
    const cells = allCells(variant).filter((it) =>
      indices.includes(cellCoordinates(variant, it)[axis]),
    );
    return jump(view, shiftKey ? cells.reverse() : cells, cell);
  }
  if (key === 'Enter' || key === ' ') view.events.onCellClick(cell);
  else if (key === 'Delete' || key === 'Backspace') view.handling.onDelete(cell);
  else return cellAfterKey(variant, slicing, cell, key);
  return cell;
}
