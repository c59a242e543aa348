import type { PerspectiveCamera, Vector2, Vector3 } from 'three';
import type { ViewModel } from '../../model/view-model.ts';
import { toScreen, type Viewport } from './camera.ts';
import type { Space } from './space.ts';

/** Where the name of each level, file and rank goes on the screen; none if there is no room. */
export type LabelPlaces = Readonly<
  Record<'level' | 'file' | 'rank', readonly (Vector2 | undefined)[]>
>;

/** In pixels. */
const LEVEL_GAP = 22;
const EDGE_GAP = 6;
const LEAST_STEP = { level: 24, edge: 12 };

function stepOf(places: Vector2[]): number {
  return places.length > 1 ? places[0].distanceTo(places[1]) : Number.POSITIVE_INFINITY;
}

/** Names that would touch give way to every other one, and then to none. */
function thinned(places: Vector2[]): (Vector2 | undefined)[] {
  const stride = Math.ceil(LEAST_STEP.edge / stepOf(places));
  return stride > 2 ? [] : places.map((place, index) => (index % stride === 0 ? place : undefined));
}

/** Levels are named at their leftmost corner; files and ranks along the near edges of one level. */
export function placeLabels(
  { focusLevel = 0 }: ViewModel,
  space: Space,
  camera: PerspectiveCamera,
  viewport: Viewport,
): LabelPlaces {
  const { variant } = space;
  const project = (point: Vector3): Vector2 => toScreen(point, camera, viewport);
  const belowEdge = (point: Vector3): Vector2 => project(point).add({ x: 0, y: EDGE_GAP });
  const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);
  const beforeFiles = camera.position.z >= 0 ? -0.9 : variant.ranks - 0.1;
  const besideRanks = camera.position.x >= 0 ? variant.files - 0.1 : -0.9;

  const levels = upTo(variant.levels).map((level) => {
    const [leftmost] = space
      .corners(level)
      .map(project)
      .sort((a, b) => a.x - b.x);
    return leftmost.setX(Math.max(LEVEL_GAP, leftmost.x - LEVEL_GAP));
  });
  const files = upTo(variant.files).map((file) =>
    belowEdge(space.point(file, beforeFiles, focusLevel)),
  );
  const ranks = upTo(variant.ranks).map((rank) =>
    belowEdge(space.point(besideRanks, rank, focusLevel)),
  );
  // Level names are buttons, so where they would overlap or leave the view they form a list.
  const inView = levels.every(({ y }) => y > 10 && y < viewport.height - 10);
  const listed = levels.map((place, level) =>
    place.clone().set(LEVEL_GAP, viewport.height / 2 + ((variant.levels - 1) / 2 - level) * 28),
  );
  return {
    level: inView && stepOf(levels) >= LEAST_STEP.level ? levels : listed,
    file: thinned(files),
    rank: thinned(ranks),
  };
}
