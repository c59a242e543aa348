import { createCamera, fittingDistance, presetAngles, toScreen } from '../scene/camera.ts';
import { MARK_LIFT, postureFor, Space } from '../scene/space.ts';

/** The cube as it is seen from a preset, and where a cell then lies on the canvas. */
export function viewpoint(
  variant,
  viewport,
  {
    preset = 'angled',
    orientation = 'white',
    spacing = postureFor(variant, viewport).spacing,
  } = {},
) {
  const space = new Space(variant, spacing);
  const angles = presetAngles(preset, orientation, postureFor(variant, viewport).tilt);
  const camera = createCamera(viewport);
  const distance = fittingDistance(space, viewport, angles);
  camera.position.setFromSphericalCoords(distance, angles.phi, angles.theta);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  const pointOf = (cell, lift = MARK_LIFT) => toScreen(space.cell(cell, lift), camera, viewport);
  return { space, camera, viewport, pointOf };
}
