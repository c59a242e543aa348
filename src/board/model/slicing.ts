import type { Coordinates } from '../../rules/cell.ts';
import type { Side } from '../../rules/piece.ts';
import { extent, type Variant } from '../../rules/variant.ts';
import type { Axis } from '../props.ts';

/** An axis of the cube as it runs on the screen. */
export interface Run {
  readonly axis: Axis;
  /** Its coordinates from left to right, top to bottom, or first slice to last. */
  readonly indices: readonly number[];
}

/** How the cube is cut into flat boards. */
export interface Slicing {
  readonly slices: Run;
  readonly rows: Run;
  readonly columns: Run;
}

const PLANES: Readonly<Record<Axis, readonly [rows: Axis, columns: Axis]>> = {
  level: ['rank', 'file'],
  file: ['level', 'rank'],
  rank: ['level', 'file'],
};

/** As the player sees it from their side. Up is up for both sides, between slices and within one. */
export function slicingOf(variant: Variant, axis: Axis, orientation: Side): Slicing {
  const run = (along: Axis, descending: boolean): Run => {
    const indices = Array.from({ length: extent(variant, along) }, (_, index) => index);
    return { axis: along, indices: descending ? indices.reverse() : indices };
  };
  const turned = orientation === 'black';
  const [rowAxis, columnAxis] = PLANES[axis];
  return {
    slices: run(axis, turned && axis !== 'level'),
    rows: run(rowAxis, rowAxis === 'level' || !turned),
    columns: run(columnAxis, turned),
  };
}

export function coordinatesAt(
  { slices, rows, columns }: Slicing,
  slice: number,
  row: number,
  column: number,
): Coordinates {
  return {
    file: 0,
    rank: 0,
    level: 0,
    [slices.axis]: slice,
    [rows.axis]: rows.indices[row],
    [columns.axis]: columns.indices[column],
  };
}

/** The neighbour along a run, or the same place at its end. */
export function stepAlong(at: Coordinates, { axis, indices }: Run, by: number): Coordinates {
  return { ...at, [axis]: indices[indices.indexOf(at[axis]) + by] ?? at[axis] };
}
