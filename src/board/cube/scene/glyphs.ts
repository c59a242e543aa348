import {
  type BufferGeometry,
  CircleGeometry,
  PlaneGeometry,
  RingGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
} from 'three';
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

/** A triangle in each corner of a square. */
function corners(reach: number, arm: number): BufferGeometry {
  const tips = [
    new Vector2(reach, reach),
    new Vector2(reach - arm, reach),
    new Vector2(reach, reach - arm),
  ];
  return fourfold(() => new ShapeGeometry(new Shape(tips)));
}

function star(radius: number): BufferGeometry {
  const outline = Array.from({ length: 10 }, (_, index) =>
    new Vector2(0, index % 2 === 0 ? radius : radius / 2).rotateAround(
      new Vector2(),
      (index * Math.PI) / 5,
    ),
  );
  return new ShapeGeometry(new Shape(outline));
}

/** Shapes that lie on a cell's floor, as White sees them from above. */
export const FLOOR_GLYPHS = {
  wash: () => new PlaneGeometry(1, 1),
  frame: () => frame(0.41, 0.5),
  thinFrame: () => frame(0.455, 0.5),
  circle: () => polygon(28, 0.38, 0.5),
  spot: () => new CircleGeometry(0.14, 14),
  farEdge: () => new PlaneGeometry(1, 0.16).translate(0, 0.47, 0),
  nearEdge: () => new PlaneGeometry(1, 0.16).translate(0, -0.47, 0),
} satisfies Record<string, () => BufferGeometry>;

/** Shapes that face the camera and show through everything. Each can be swollen, to make its rim. */
export const BADGE_GLYPHS = {
  halo: (swell) => polygon(28, 0.66 - swell, 0.78 + swell).translate(0, 0.42, 0),
  goal: (swell) => star(0.34 + 2 * swell),
  dot: (swell) => new CircleGeometry(0.135 + swell, 20),
  diamond: (swell) => polygon(4, 0.085 - swell, 0.15 + swell),
  corners: (swell) => corners(0.42 + swell, 0.24 + 3.4 * swell).translate(0, 0.2, 0),
  brackets: (swell) => brackets(0.39, 0.2 + swell, 0.06 + 2 * swell).translate(0, 0.2, 0),
  star: (swell) => star(0.17 + 2 * swell),
  slash: (swell) => new PlaneGeometry(0.42 + swell, 0.05 + swell).rotateZ(QUARTER / 2),
  ring: (swell) => polygon(20, 0.07 - swell, 0.12 + swell),
  triangle: (swell) => new CircleGeometry(0.17 + 2 * swell, 3, QUARTER),
  hollowTriangle: (swell) => polygon(3, swell > 0 ? 0 : 0.045, 0.09 + swell, QUARTER),
} satisfies Record<string, (swell: number) => BufferGeometry>;

export type FloorGlyph = keyof typeof FLOOR_GLYPHS;
export type BadgeGlyph = keyof typeof BADGE_GLYPHS;
