import { Vector3 } from 'three';
import { cellCoordinates } from '../../../notation/cells.ts';
import type { Variant } from '../../../rules/variant.ts';

/** The height of the tallest piece, in cell widths. */
export const HEADROOM = 1.25;
/** The height above the floor at which targets float and arrows run. */
export const MARK_LIFT = 0.18;

/** Wide enough that a level hides little of the one below. */
export function defaultSpacing(variant: Variant): number {
  return 1.15 + variant.size * 0.25;
}

/** Where cells lie in the scene: one unit wide, around the origin, with White towards +z. */
export class Space {
  constructor(
    readonly variant: Variant,
    readonly spacing: number,
  ) {}

  /** From the axis to the edge of a level. */
  get halfWidth(): number {
    return this.variant.size / 2;
  }

  /** Takes fractions, and places beyond the board. */
  point(file: number, rank: number, level: number): Vector3 {
    const middle = (this.variant.size - 1) / 2;
    return new Vector3(
      file - middle,
      (level - middle) * this.spacing - HEADROOM / 3,
      middle - rank,
    );
  }

  levelHeight(level: number): number {
    return this.point(0, 0, level).y;
  }

  /** The point `lift` above the middle of a cell's floor. */
  cell(name: string, lift = 0): Vector3 {
    const { file, rank, level } = cellCoordinates(this.variant, name);
    const point = this.point(file, rank, level);
    return point.setY(point.y + lift);
  }

  levelOf(name: string): number {
    return cellCoordinates(this.variant, name).level;
  }

  /** The corners of a level, `margin` beyond its edges. */
  corners(level: number, margin = 0): Vector3[] {
    const reach = this.halfWidth + margin;
    const height = this.levelHeight(level);
    return [-reach, reach].flatMap((x) => [-reach, reach].map((z) => new Vector3(x, height, z)));
  }
}
