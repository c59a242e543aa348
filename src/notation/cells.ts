import { CELL_SPAN, type Cell, type Coordinates, cellAt, coordinatesOf } from '../rules/cell.ts';
import { AXIS_NAMES, nameOfCell } from '../rules/cell-names.ts';
import { tablesOf } from '../rules/tables.ts';
import { extent, type Variant } from '../rules/variant.ts';
import { checkArgument, TEXT } from './arguments.ts';
import { excerpt, TriagonalError } from './error.ts';

/** The names along one axis, in order. */
export function axisNames(variant: Variant, axis: keyof Coordinates): string[] {
  return AXIS_NAMES[variant.notation][axis].slice(0, extent(variant, axis));
}

/** The ASCII name: `Ac3` or `e4-IV`. */
export function cellName(variant: Variant, coordinates: Coordinates): string {
  return nameOfCell(variant.notation, coordinates);
}

// Every move of a file names several cells, so each name is built once.
const namesByCell = {
  'level-first': new Array<string | undefined>(CELL_SPAN),
  'level-last': new Array<string | undefined>(CELL_SPAN),
  flat: new Array<string | undefined>(CELL_SPAN),
};

export function writeCell(variant: Variant, cell: Cell): string {
  const names = namesByCell[variant.notation];
  names[cell] ??= cellName(variant, coordinatesOf(cell));
  return names[cell];
}

const cellsByKey = new WeakMap<Variant, ReadonlyMap<string, Cell>>();

function lookupKey(name: string): string {
  return name.toLowerCase().replace(/[\p{Pd}−]/u, '');
}

/** On a single level, `e4` says as much as `e4-I`. */
export function mayOmitLevel({ notation, levels }: Variant): boolean {
  return notation !== 'level-first' && levels === 1;
}

/** Takes a name in any case, and with any dash or none. */
export function findCell(variant: Variant, name: string): Cell | undefined {
  let cells = cellsByKey.get(variant);
  if (!cells) {
    const notations = mayOmitLevel(variant)
      ? (['flat', 'level-last'] as const)
      : [variant.notation];
    cells = new Map(
      tablesOf(variant).cells.flatMap((cell) =>
        notations.map((notation) => [lookupKey(nameOfCell(notation, coordinatesOf(cell))), cell]),
      ),
    );
    cellsByKey.set(variant, cells);
  }
  return cells.get(lookupKey(name));
}

export function parseCell(variant: Variant, name: string): Cell {
  const cell = findCell(variant, String(name));
  if (cell !== undefined) return cell;
  const input = excerpt(name);
  const example = writeCell(variant, cellAt({ file: 2, rank: 2, level: 0 }));
  throw new TriagonalError(
    'invalid-cell',
    `"${input}" is not a cell of ${variant.name}, such as ${example}`,
    { input },
  );
}

export function cellCoordinates(variant: Variant, name: string): Coordinates {
  return coordinatesOf(parseCell(variant, name));
}

/** An ASCII cell name as it is shown on its own: `Ac3`, `E4–IV` or `e4`. */
export function displayCell(name: string): string {
  checkArgument('A cell', name, TEXT);
  return displayMove(name.replace(/^[a-h](?=..)/, (letter) => letter.toUpperCase()));
}

/** A written move as it is shown: the hyphen before a level numeral becomes an en dash. */
export function displayMove(written: string): string {
  checkArgument('A move', written, TEXT);
  return written.replace(/(\d)-(?=[IV])/g, '$1–');
}
