import { cellCoordinates, cellName } from '../../notation/cells.ts';
import type { Variant } from '../../rules/variant.ts';
import type { Frame, Layout, Point } from './layout.ts';
import { coordinatesAt, type Slicing } from './slicing.ts';

/** A slice where it lies on the screen. */
export interface Plate {
  /** Its coordinate along the slicing's axis. */
  readonly index: number;
  readonly frame: Frame;
  readonly thumbnail: boolean;
}

/** A cell's centre on the screen. */
export interface Spot extends Point {
  readonly plate: Plate;
}

/** The cube as it is spread out in the flat view: from cells to pixels and back. */
export class Sheet {
  /** The enlarged slice, if there is one, is first. */
  readonly plates: readonly Plate[];

  constructor(
    readonly variant: Variant,
    readonly slicing: Slicing,
    indices: readonly number[],
    { frames, enlarged }: Layout,
    enlargedIndex: number,
  ) {
    const thumbnail = enlarged !== undefined;
    this.plates = [
      ...(enlarged ? [{ index: enlargedIndex, frame: enlarged, thumbnail: false }] : []),
      ...indices.map((index, place) => ({ index, frame: frames[place], thumbnail })),
    ];
  }

  isOnBoard({ index }: Plate): boolean {
    return index >= 0 && index < this.variant.size;
  }

  /** Undefined if the cell's slice is not shown. */
  spotOf(cell: string): Spot | undefined {
    const { slices, rows, columns } = this.slicing;
    const at = cellCoordinates(this.variant, cell);
    const plate = this.plates.find(({ index }) => index === at[slices.axis]);
    if (!plate) return undefined;
    const { x, y, cell: edge } = plate.frame;
    return {
      plate,
      x: x + (columns.indices.indexOf(at[columns.axis]) + 0.5) * edge,
      y: y + (rows.indices.indexOf(at[rows.axis]) + 0.5) * edge,
    };
  }

  cellAt({ x, y }: Point): { cell: string; plate: Plate } | undefined {
    for (const plate of this.plates.filter((it) => this.isOnBoard(it))) {
      const { frame, index } = plate;
      const [row, column] = [y - frame.y, x - frame.x].map((it) => Math.floor(it / frame.cell));
      if (Math.min(row, column) < 0 || Math.max(row, column) >= this.variant.size) continue;
      const at = coordinatesAt(this.slicing, index, row, column);
      return { cell: cellName(this.variant, at), plate };
    }
    return undefined;
  }
}
