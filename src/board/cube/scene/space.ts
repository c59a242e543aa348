import { Vector3 } from 'three';
import { cellCoordinates } from '../../../notation/cells.ts';
import type { Variant } from '../../../rules/variant.ts';

/** The height of the tallest piece, in cell widths. */
export const HEADROOM = 1.25;
/** The height above the floor at which targets float and arrows run. */
export const MARK_LIFT = 0.18;

/** How the cube stands in its panel. */
export interface Posture {
  readonly spacing: number;
  /** The share of their usual height from which the presets look at it. */
  readonly tilt: number;
}

const LEAST_FITTED_SPACING = 1.15;
const MOST_STRETCH = 1.35;
/** The width of a level seen at an angle, per cell of its edges, and the pixels left for controls. */
const BREADTH = 0.65;
const CONTROLS_WIDTH = 88;

/**
 * Levels far enough apart that one hides little of the next make a narrow tower. In a wide panel
 * they move closer and are seen from lower down, so the cube grows and hides no more than before.
 * In a tall panel they do the opposite.
 */
export function postureFor(
  { files, ranks, levels }: Variant,
  panel: { width: number; height: number },
): Posture {
  const roomy = 1.15 + ranks * 0.25;
  const aspect = panel.height / Math.max(panel.width - CONTROLS_WIDTH, 1);
  const filling = ((files + ranks) * BREADTH * aspect) / (levels + 0.4);
  const spacing = Math.min(
    roomy * MOST_STRETCH,
    Math.max(Math.round(filling * 20) / 20, LEAST_FITTED_SPACING),
  );
  return { spacing, tilt: (spacing / roomy) ** 0.6 };
}

/** Where cells lie in the scene: one unit wide, around the origin, with White towards +z. */
export class Space {
  constructor(
    readonly variant: Variant,
    readonly spacing: number,
  ) {}

  /** From the axis to the edges of a level. */
  get half(): { x: number; z: number } {
    return { x: this.variant.files / 2, z: this.variant.ranks / 2 };
  }

  /** Pieces shrink as the levels close in. */
  get pieceScale(): number {
    return Math.min(1, this.spacing / 1.8);
  }

  /** Takes fractions, and places beyond the board. */
  point(file: number, rank: number, level: number): Vector3 {
    const { x, z } = this.half;
    const height = (level - (this.variant.levels - 1) / 2) * this.spacing;
    return new Vector3(file + 0.5 - x, height - (HEADROOM * this.pieceScale) / 3, z - 0.5 - rank);
  }

  levelHeight(level: number): number {
    return this.point(0, 0, level).y;
  }

  /** The point above the middle of a cell's floor, by `lift` in the measure of the pieces. */
  cell(name: string, lift = 0): Vector3 {
    const { file, rank, level } = cellCoordinates(this.variant, name);
    const point = this.point(file, rank, level);
    return point.setY(point.y + lift * this.pieceScale);
  }

  levelOf(name: string): number {
    return cellCoordinates(this.variant, name).level;
  }

  /** The corners of a level, `margin` beyond its edges. */
  corners(level: number, margin = 0): Vector3[] {
    const [x, z] = [this.half.x + margin, this.half.z + margin];
    const height = this.levelHeight(level);
    return [-x, x].flatMap((right) => [-z, z].map((near) => new Vector3(right, height, near)));
  }
}
