import { CELL_SPAN, type Cell, cellAt, coordinatesOf } from '../rules/cell.ts';
import { BLACK } from '../rules/piece.ts';
import { cellFor, tablesOf } from '../rules/tables.ts';
import { extent, type Variant } from '../rules/variant.ts';

/** A cell's number when the board's cells are counted without gaps, as an index needs them. */
export type Spot = number;

/** By spot: where it goes. */
export type SpotMap = Uint16Array;

export interface Grid {
  /** By spot. */
  readonly cells: Uint16Array;
  /** By cell. */
  readonly spots: Uint16Array;
  /** Every turn and reflection that puts the box onto itself, the identity first: up to 48. */
  readonly symmetries: readonly SpotMap[];
  /** From one side's half of the board to the other's. */
  readonly mirror: SpotMap;
}

const AXES = ['file', 'rank', 'level'] as const;
type Axis = (typeof AXES)[number];

const AXIS_ORDERS: readonly (readonly Axis[])[] = AXES.flatMap((first) =>
  AXES.flatMap((second) => AXES.map((third) => [first, second, third])),
).filter((order) => new Set(order).size === AXES.length);

function imageOf(variant: Variant, cell: Cell, order: readonly Axis[], flips: number): Cell {
  const coordinates = coordinatesOf(cell);
  const [file, rank, level] = order.map((axis, index) =>
    flips & (1 << index) ? extent(variant, axis) - 1 - coordinates[axis] : coordinates[axis],
  );
  return cellAt({ file, rank, level });
}

function buildGrid(variant: Variant): Grid {
  const cells = Uint16Array.from(tablesOf(variant).cells);
  const spots = new Uint16Array(CELL_SPAN);
  cells.forEach((cell, spot) => {
    spots[cell] = spot;
  });
  const mapOf = (image: (cell: Cell) => Cell): SpotMap => cells.map((cell) => spots[image(cell)]);
  const maps = AXIS_ORDERS.filter((order) =>
    order.every((axis, index) => extent(variant, axis) === extent(variant, AXES[index])),
  ).flatMap((order) =>
    Array.from({ length: 2 ** AXES.length }, (_, flips) =>
      mapOf((cell) => imageOf(variant, cell, order, flips)),
    ),
  );
  return {
    cells,
    spots,
    // On a single level, turning the levels over changes nothing.
    symmetries: [...new Map(maps.map((map) => [map.join(), map])).values()],
    mirror: mapOf((cell) => cellFor(variant, BLACK, coordinatesOf(cell))),
  };
}

const grids = new WeakMap<Variant, Grid>();

export function gridOf(variant: Variant): Grid {
  const grid = grids.get(variant) ?? buildGrid(variant);
  grids.set(variant, grid);
  return grid;
}
