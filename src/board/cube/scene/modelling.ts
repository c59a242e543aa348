import {
  type BufferGeometry,
  ExtrudeGeometry,
  LatheGeometry,
  Path,
  SphereGeometry,
  Vector2,
} from 'three';
import { SVGLoader } from 'three/addons/loaders/SVGLoader.js';
import { mergeVertices, toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';

/** Radius and height, from the bottom up. */
export type Profile = readonly (readonly [radius: number, height: number])[];

const SEGMENTS = 20;
const CREASE = 0.85;

/** Smooth, but for sharp edges. The library welds points closer than 0.01, hence the scaling. */
function creased(geometry: BufferGeometry): BufferGeometry {
  return toCreasedNormals(geometry.scale(100, 100, 100), CREASE).scale(0.01, 0.01, 0.01);
}

/** A shape as it would come off a lathe. */
export function turned(profile: Profile): BufferGeometry {
  const points = profile.map(([radius, height]) => new Vector2(radius, height));
  return creased(new LatheGeometry(points, SEGMENTS));
}

/** A stretch of profile that bends from one point to another, drawn towards `pull`. */
export function curve(from: Profile[0], pull: Profile[0], to: Profile[0]): Profile {
  const path = new Path().moveTo(...from).quadraticCurveTo(...pull, ...to);
  return path.getPoints(4).map(({ x, y }) => [x, y]);
}

export function ball(radius: number, height: number, x = 0, z = 0): BufferGeometry {
  const segments = radius > 0.1 ? 16 : 8;
  return new SphereGeometry(radius, segments, segments * 0.75)
    .translate(x, height, z)
    .toNonIndexed();
}

/** Scene units to one unit of the flat art, and the line of that art which stands on the floor. */
const ART_SCALE = 0.0116;
const ART_FLOOR = 91;

/** Where a point of the flat art lies on the model. */
export function fromArt(x: number, y: number): Vector2 {
  return new Vector2(x - 50, ART_FLOOR - y).multiplyScalar(ART_SCALE);
}

/** A shape of the flat art given thickness and rounded edges, so that both views agree. */
export function carved(pathData: string, thickness: number): BufferGeometry {
  const { paths } = new SVGLoader().parse(
    `<svg xmlns="http://www.w3.org/2000/svg"><path d="${pathData}"/></svg>`,
  );
  const depth = thickness / ART_SCALE / 2;
  const slab = new ExtrudeGeometry(paths[0].toShapes(), {
    depth,
    curveSegments: 5,
    bevelSegments: 3,
    bevelThickness: depth / 2,
    bevelSize: 2.4,
    bevelOffset: -1.2,
  });
  slab.translate(-50, -ART_FLOOR, -depth / 2).rotateX(Math.PI);
  return creased(slab.scale(ART_SCALE, ART_SCALE, ART_SCALE));
}

/** A slightly swollen copy, whose inside shows as an outline round the shape. */
export function swollen(geometry: BufferGeometry, width: number): BufferGeometry {
  const bare = geometry.clone();
  for (const name of ['normal', 'uv', 'color']) bare.deleteAttribute(name);
  const hull = mergeVertices(bare);
  hull.computeVertexNormals();
  const positions = hull.getAttribute('position').array;
  const normals = hull.getAttribute('normal').array;
  for (let index = 0; index < positions.length; index++) positions[index] += normals[index] * width;
  return hull;
}
