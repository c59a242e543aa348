import { PIECE_RISE, type Point, StackProjection } from '../../diagram/stack-projection.ts';
import { cellCoordinates, cellName } from '../../notation/cells.ts';
import type { Side } from '../../rules/piece.ts';
import type { Variant } from '../../rules/variant.ts';
import { extentOf } from '../model/cells.ts';
import type { ViewModel } from '../model/view-model.ts';
import type { Hit, Spot, Surface } from '../plane/surface.ts';
import type { Size } from '../state/use-box.ts';
import { fitStack, type StackFit } from './shape.ts';

/** How far from its axis a piece can be taken hold of, as a share of its picture. */
const GRIP = 0.24;

/** How far above its cell's centre the middle of a piece is, as a share of its picture. */
const BODY = 0.3;

/** The stack in a box of pixels. */
export class Picture {
  readonly fit: StackFit;
  readonly projection: StackProjection;

  constructor(
    readonly variant: Variant,
    orientation: Side,
    box: Size,
  ) {
    this.fit = fitStack(variant, box);
    this.projection = new StackProjection(extentOf(variant), this.fit.shape, orientation);
  }

  /** From the projection's units to the box's. */
  place({ x, y }: Point): Point {
    return { x: x + this.fit.origin.x, y: y + this.fit.origin.y };
  }

  spotOf(cell: string): Spot {
    const centre = this.projection.centre(cellCoordinates(this.variant, cell));
    return { ...this.place(centre), cell, size: this.fit.shape.pieceSize };
  }

  /** The SVG transform that lays a square of 100 by 100 on a cell's floor. */
  floorOf(cell: string): string {
    const { cellWidth, cellDepth, slant } = this.fit.shape;
    const { x, y } = this.spotOf(cell);
    const sides = [cellWidth, 0, -slant, cellDepth].map((length) => length / 100);
    return `matrix(${sides.join(' ')} ${x - (cellWidth - slant) / 2} ${y - cellDepth / 2})`;
  }

  /** A target's floor comes first, so that no piece hides a move; then a piece; then any floor. */
  surface({ pieces, marks, selected }: Pick<ViewModel, 'pieces' | 'marks' | 'selected'>): Surface {
    const cellAt = (point: Point): Hit | undefined => {
      const { origin } = this.fit;
      const at = this.projection.cellAt({ x: point.x - origin.x, y: point.y - origin.y });
      const floor = at && cellName(this.variant, at);
      const isTarget = floor && selected && marks.get(floor)?.target;
      const cell = isTarget ? floor : (this.#pieceAt(point, [...pieces.keys()]) ?? floor);
      return cell ? { cell, small: false } : undefined;
    };
    return {
      cellAt,
      rise: BODY,
      spotOf: (cell) => this.spotOf(cell),
      routesOf: (cells) => [cells.map((cell) => this.spotOf(cell))],
    };
  }

  #pieceAt(point: Point, cells: readonly string[]): string | undefined {
    const under = cells
      .map((cell) => this.spotOf(cell))
      .filter(({ x, y, size }) => {
        const height = y - point.y;
        return (
          Math.abs(point.x - x) < size * GRIP && height >= 0 && height < size * PIECE_RISE * 0.9
        );
      });
    return under.sort((a, b) => b.y - a.y).at(0)?.cell;
  }
}
