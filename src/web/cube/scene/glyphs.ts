import { type BufferGeometry, CircleGeometry, PlaneGeometry, RingGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

const QUARTER = Math.PI / 2;

/** A ring with `sides` corners, between two distances from its middle to its sides. */
function polygon(sides: number, inner: number, outer: number, turn = 0): BufferGeometry {
  const toCorner = 1 / Math.cos(Math.PI / sides);
  return new RingGeometry(inner * toCorner, outer * toCorner, sides, 1, turn);
}

function fourfold(part: () => BufferGeometry): BufferGeometry {
  return mergeGeometries([0, 1, 2, 3].map((quarter) => part().rotateZ(quarter * QUARTER)));
}

function frame(inner: number, outer: number): BufferGeometry {
  return polygon(4, inner, outer, QUARTER / 2);
}

/** The four corners of a frame. */
function brackets(reach: number, arm: number, width: number): BufferGeometry {
  const inset = reach - arm / 2;
  return fourfold(() =>
    mergeGeometries([
      new PlaneGeometry(arm, width).translate(inset, reach, 0),
      new PlaneGeometry(width, arm + width / 2).translate(reach, inset + width / 4, 0),
    ]),
  );
}

function cross(arm: number, width: number): BufferGeometry {
  return fourfold(() => new PlaneGeometry(arm, width).translate(arm / 2, 0, 0)).rotateZ(
    QUARTER / 2,
  );
}

/** Shapes that lie on a cell's floor, drawn here upright. */
export const FLOOR_GLYPHS = {
  wash: () => new PlaneGeometry(1, 1),
  frame: () => frame(0.41, 0.5),
  thinFrame: () => frame(0.455, 0.5),
  circle: () => polygon(28, 0.38, 0.5),
  spot: () => new CircleGeometry(0.14, 14),
  crown: () =>
    mergeGeometries([
      new PlaneGeometry(0.54, 0.12).translate(0, -0.16, 0),
      ...[-0.16, 0, 0.16].map((x) =>
        new CircleGeometry(0.125, 3, QUARTER).scale(1, 2, 1).translate(x, 0.025, 0),
      ),
    ]),
} satisfies Record<string, () => BufferGeometry>;

/** Shapes that face the camera and show through everything. Each can be swollen, to make its rim. */
export const BADGE_GLYPHS = {
  dot: (swell) => new CircleGeometry(0.135 + swell, 20),
  diamond: (swell) => polygon(4, 0.085 - swell, 0.15 + swell),
  frame: (swell) => frame(0.36 - swell, 0.42 + swell).translate(0, 0.2, 0),
  brokenFrame: (swell) => brackets(0.39, 0.2 + swell, 0.06 + 2 * swell).translate(0, 0.2, 0),
  bar: (swell) => new PlaneGeometry(0.44 + 2 * swell, 0.07 + 2 * swell).translate(0, 0.25, 0),
  cross: (swell) => cross(0.15 + swell, 0.06 + 2 * swell),
  ring: (swell) => polygon(20, 0.07 - swell, 0.12 + swell),
  triangle: (swell) => new CircleGeometry(0.15 + 2 * swell, 3, QUARTER),
} satisfies Record<string, (swell: number) => BufferGeometry>;

export type FloorGlyph = keyof typeof FLOOR_GLYPHS;
export type BadgeGlyph = keyof typeof BADGE_GLYPHS;
