import { type PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { cellName } from '../../../notation/cells.ts';
import type { ViewModel } from '../../model/view-model.ts';
import { toScreen, type Viewport } from './camera.ts';
import { MARK_LIFT, type Space } from './space.ts';

export interface PickContext {
  readonly model: Pick<ViewModel, 'marks' | 'pieces' | 'selected' | 'focusLevel'>;
  readonly space: Space;
  readonly camera: PerspectiveCamera;
  readonly viewport: Viewport;
  /** The cell of the nearest piece on a ray. */
  readonly pieceOn: (raycaster: Raycaster) => string | undefined;
}

/** In pixels: how near a target's mark counts as on it, and how near two marks count as one. */
const TOLERANCE = { mouse: { reach: 11, crowd: 7 }, touch: { reach: 20, crowd: 16 } };
/** In cell widths: how far a finger may miss the axis of a piece. */
const FINGER_MISS = 0.4;

/** Targets that are merely shown, as in the handbook, must not keep a piece from being taken up. */
function playableTargets({ model }: PickContext): string[] {
  if (!model.selected) return [];
  return [...model.marks]
    .filter(([, { target }]) => target && target.tone !== 'preview')
    .map(([cell]) => cell);
}

/** The target whose mark is nearest, with any whose marks lie too close to it to tell apart. */
function targetsNear(context: PickContext, pointer: Vector2, touch: boolean): string[] {
  const { space, camera, viewport } = context;
  const { reach, crowd } = TOLERANCE[touch ? 'touch' : 'mouse'];
  const marks = playableTargets(context)
    .map((cell) => ({ cell, at: toScreen(space.cell(cell, MARK_LIFT), camera, viewport) }))
    .sort((a, b) => a.at.distanceTo(pointer) - b.at.distanceTo(pointer));
  const [nearest] = marks;
  if (!nearest || nearest.at.distanceTo(pointer) > reach) return [];
  return marks.filter(({ at }) => at.distanceTo(nearest.at) <= crowd).map(({ cell }) => cell);
}

/** The cells whose floors a ray crosses, nearest first. */
function floorsOn({ space }: PickContext, { ray }: Raycaster): string[] {
  const { variant, half } = space;
  const crossings = [];
  for (let level = 0; level < variant.levels; level++) {
    const floor = new Plane(new Vector3(0, 1, 0), -space.levelHeight(level));
    const point = ray.intersectPlane(floor, new Vector3());
    if (!point || Math.abs(point.x) >= half.x || Math.abs(point.z) >= half.z) continue;
    const file = Math.floor(half.x + point.x);
    const rank = Math.floor(half.z - point.z);
    const distance = point.distanceTo(ray.origin);
    crossings.push({ cell: cellName(variant, { file, rank, level }), distance });
  }
  return crossings.sort((a, b) => a.distance - b.distance).map(({ cell }) => cell);
}

function pieceNear({ model, space }: PickContext, { ray }: Raycaster): string | undefined {
  const misses = [...model.pieces.keys()]
    .filter((cell) => model.focusLevel === undefined || space.levelOf(cell) === model.focusLevel)
    .map((cell) => ({
      cell,
      miss: Math.sqrt(ray.distanceSqToSegment(space.cell(cell, 0.2), space.cell(cell, 0.6))),
    }));
  return misses.filter(({ miss }) => miss < FINGER_MISS).sort((a, b) => a.miss - b.miss)[0]?.cell;
}

/**
 * The cell meant by a pointer: none, one, or several targets for the user to choose from. Marks
 * of targets are drawn over everything and picked before everything, so nothing can hide one.
 */
export function pickCells(context: PickContext, pointer: Vector2, touch: boolean): string[] {
  const targets = targetsNear(context, pointer, touch);
  if (targets.length > 0) return targets;

  const { model, space, camera, viewport } = context;
  const raycaster = new Raycaster();
  raycaster.setFromCamera(
    new Vector2((2 * pointer.x) / viewport.width - 1, 1 - (2 * pointer.y) / viewport.height),
    camera,
  );
  const floors = floorsOn(context, raycaster);
  const playable = playableTargets(context);
  const cell =
    context.pieceOn(raycaster) ??
    floors.find((floor) => playable.includes(floor)) ??
    (touch ? pieceNear(context, raycaster) : undefined) ??
    floors.find((floor) => space.levelOf(floor) === model.focusLevel) ??
    floors[0];
  return cell ? [cell] : [];
}
