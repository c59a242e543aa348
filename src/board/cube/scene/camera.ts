import { MathUtils, PerspectiveCamera, Spherical, Vector2, Vector3 } from 'three';
import type { Side } from '../../../rules/piece.ts';
import { HEADROOM, type Space } from './space.ts';

/** In CSS pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
}

/** Degrees, as White sees them. None looks along an axis, where cells would hide one another. */
const PRESET_ANGLES = {
  angled: { azimuth: 20, elevation: 17 },
  front: { azimuth: 0, elevation: 19 },
  side: { azimuth: 90, elevation: 17 },
  top: { azimuth: 0, elevation: 72 },
};

export type Preset = keyof typeof PRESET_ANGLES;
export const PRESETS = Object.keys(PRESET_ANGLES) as readonly Preset[];

/** A long lens shows every level from nearly the same angle. */
const FIELD_OF_VIEW = 5;
/** Pixels kept clear for the level names and the controls. */
const MARGIN = { x: 44, y: 20 };

export function createCamera({ width, height }: Viewport): PerspectiveCamera {
  return new PerspectiveCamera(FIELD_OF_VIEW, width / height, 8, 4000);
}

/** The distance from which the whole cube just fills the viewport. */
export function fittingDistance(space: Space, viewport: Viewport, angles: Spherical): number {
  const roof = space.corners(space.variant.levels - 1, -0.3);
  const outline = [
    ...space.corners(0, 0.25),
    ...roof.map((corner) => corner.setY(corner.y + HEADROOM * space.pieceScale)),
  ];
  return distanceToSee(outline, viewport, angles);
}

/** The least distance from which points are in view. They are relative to what is looked at. */
export function distanceToSee(
  outline: readonly Vector3[],
  viewport: Viewport,
  angles: Spherical,
): number {
  const back = new Vector3().setFromSphericalCoords(1, angles.phi, angles.theta);
  const right = new Vector3(Math.cos(angles.theta), 0, -Math.sin(angles.theta));
  const up = back.clone().cross(right);
  const slopePerPixel = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) / (viewport.height / 2);
  const slopeX = slopePerPixel * Math.max(viewport.width / 2 - MARGIN.x, MARGIN.x);
  const slopeY = slopePerPixel * Math.max(viewport.height / 2 - MARGIN.y, MARGIN.y);
  return Math.max(
    ...outline.map(
      (corner) =>
        corner.dot(back) +
        Math.max(Math.abs(corner.dot(right)) / slopeX, Math.abs(corner.dot(up)) / slopeY),
    ),
  );
}

/** The direction from the middle of the cube to the camera. */
export function presetAngles(preset: Preset, orientation: Side, tilt: number): Spherical {
  const { azimuth } = PRESET_ANGLES[preset];
  const elevation = PRESET_ANGLES[preset].elevation * (preset === 'top' ? 1 : tilt);
  const turn = orientation === 'black' ? 180 : 0;
  return new Spherical(1, MathUtils.degToRad(90 - elevation), MathUtils.degToRad(azimuth + turn));
}

/** Pixels from the top left of the viewport. */
export function toScreen(point: Vector3, camera: PerspectiveCamera, viewport: Viewport): Vector2 {
  const { x, y } = point.clone().project(camera);
  return new Vector2(((x + 1) / 2) * viewport.width, ((1 - y) / 2) * viewport.height);
}
