import type { Point } from '../../diagram/stack-projection.ts';

/** A cell's centre on the screen. */
export interface Spot extends Point {
  readonly cell: string;
  /** Of a piece that stands there, in pixels. */
  readonly size: number;
  /** It lies in a thumbnail. */
  readonly small?: boolean;
  /** The name of the cell's slice, where the spot is only its shadow on another. */
  readonly elsewhere?: string;
}

export interface Hit {
  readonly cell: string;
  /** Too small to aim at: it can only be enlarged. */
  readonly small: boolean;
}

/** A picture of the board in two dimensions: from cells to pixels and back. */
export interface Surface {
  /** Where pieces stand upright: how far their middle is above the spot, as a share of its size. */
  readonly rise?: number;
  /** Where a cell is largest; undefined if it is not shown. */
  spotOf(cell: string): Spot | undefined;
  cellAt(point: Point): Hit | undefined;
  /** Each place where a line through these cells is drawn. */
  routesOf(cells: readonly string[]): Spot[][];
}
