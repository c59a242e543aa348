import type { Coordinates } from '../rules/cell.ts';
import type { Side } from '../rules/piece.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The proportions of a stack, in any one unit. */
export interface StackShape {
  readonly cellWidth: number;
  /** A rank's height in the picture. */
  readonly cellDepth: number;
  /** How far each rank lies to the right of the one before it. */
  readonly slant: number;
  /** Between a level's far edge and the near edge of the one above. */
  readonly gap: number;
  readonly pieceSize: number;
}

export const BOOK_STACK: StackShape = {
  cellWidth: 58,
  cellDepth: 20,
  slant: 22,
  gap: 26,
  pieceSize: 40,
};

/** How much of a piece's picture lies above the centre of its cell. */
export const PIECE_RISE = 0.76;

/**
 * The levels one above another, seen obliquely from a side's seat, as books print them. The
 * projection is affine, so every straight line of the board is straight in the picture.
 */
export class StackProjection {
  /** Of the levels alone, whose top left is the origin. Pieces on the top level reach above it. */
  readonly width: number;
  readonly height: number;
  readonly #pitch: number;

  /** `extent` counts the files, ranks and levels. */
  constructor(
    readonly extent: Coordinates,
    readonly shape: StackShape,
    readonly orientation: Side = 'white',
  ) {
    this.#pitch = extent.rank * shape.cellDepth + shape.gap;
    this.width = extent.file * shape.cellWidth + extent.rank * shape.slant;
    this.height = extent.level * this.#pitch - shape.gap;
  }

  /** A point of a level, in cells to the right of and behind its near left corner. */
  point(right: number, back: number, level: number): Point {
    const { cellWidth, cellDepth, slant } = this.shape;
    return {
      x: right * cellWidth + back * slant,
      y: this.height - level * this.#pitch - back * cellDepth,
    };
  }

  centre(at: Coordinates): Point {
    const { file, rank, level } = this.#seen(at);
    return this.point(file + 0.5, rank + 0.5, level);
  }

  /** SVG path data. */
  cellOutline(at: Coordinates): string {
    const { file, rank, level } = this.#seen(at);
    return this.#outline(file, rank, file + 1, rank + 1, level);
  }

  levelOutline(level: number): string {
    return this.#outline(0, 0, this.extent.file, this.extent.rank, level);
  }

  /** The square in which a piece stands on a cell. */
  pieceBox(at: Coordinates): Point & { readonly width: number; readonly height: number } {
    const { x, y } = this.centre(at);
    const size = this.shape.pieceSize;
    return { x: x - size / 2, y: y - size * PIECE_RISE, width: size, height: size };
  }

  /** The order to draw pieces in, so that the nearer hide the farther. */
  farthestFirst<Placed extends Coordinates>(placed: readonly Placed[]): Placed[] {
    return [...placed].sort((a, b) => this.centre(a).y - this.centre(b).y);
  }

  /** The cell whose floor holds a point. */
  cellAt({ x, y }: Point): Coordinates | undefined {
    const { cellWidth, cellDepth, slant } = this.shape;
    const level = Math.floor((this.height - y) / this.#pitch);
    const back = (this.height - y - level * this.#pitch) / cellDepth;
    const at = { file: Math.floor((x - back * slant) / cellWidth), rank: Math.floor(back), level };
    const axes = ['file', 'rank', 'level'] as const;
    const isInside = axes.every((axis) => at[axis] >= 0 && at[axis] < this.extent[axis]);
    return isInside ? this.#seen(at) : undefined;
  }

  /** Black sits across the table: files and ranks run the other way, and up stays up. */
  #seen({ file, rank, level }: Coordinates): Coordinates {
    if (this.orientation === 'white') return { file, rank, level };
    return { file: this.extent.file - 1 - file, rank: this.extent.rank - 1 - rank, level };
  }

  #outline(left: number, near: number, right: number, far: number, level: number): string {
    const corners = [
      this.point(left, near, level),
      this.point(right, near, level),
      this.point(right, far, level),
      this.point(left, far, level),
    ];
    return `M${corners.map(({ x, y }) => `${+x.toFixed(2)} ${+y.toFixed(2)}`).join('L')}Z`;
  }
}
