import { Box3, MathUtils, MOUSE, type PerspectiveCamera, Spherical, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { createCamera, distanceToSee, fittingDistance, type Viewport } from './camera.ts';
import type { Space } from './space.ts';
import { Tween } from './tween.ts';

const FLIGHT_MS = 380;
/** Distances as shares of the one that fits the cube. */
const NEAREST = 0.25;
const FARTHEST = 1.6;

/** A view that holds whatever the viewport and the spacing are. */
interface Pose {
  /** Its radius is a share of the fitting distance. */
  readonly angles: Spherical;
  readonly target: Vector3;
}

function poseBetween(from: Pose, to: Pose, share: number): Pose {
  const turn =
    MathUtils.euclideanModulo(to.angles.theta - from.angles.theta + Math.PI, 2 * Math.PI) - Math.PI;
  return {
    angles: new Spherical(
      MathUtils.lerp(from.angles.radius, to.angles.radius, share),
      MathUtils.lerp(from.angles.phi, to.angles.phi, share),
      from.angles.theta + turn * share,
    ),
    target: from.target.clone().lerp(to.target, share),
  };
}

/** The camera, and the ways in which the user and the app move it. */
export class CameraRig {
  readonly camera: PerspectiveCamera;
  readonly #controls: OrbitControls;
  #space: Space;
  #viewport: Viewport = { width: 1, height: 1 };
  #pose: Pose;
  #flight: { from: Pose; tween: Tween } | undefined;
  #placing = false;

  constructor(canvas: HTMLElement, space: Space, angles: Spherical, onMove: () => void) {
    this.#space = space;
    this.#pose = { angles, target: new Vector3() };
    this.camera = createCamera(this.#viewport);
    this.#controls = new OrbitControls(this.camera, canvas);
    this.#controls.mouseButtons = { LEFT: MOUSE.ROTATE, MIDDLE: MOUSE.PAN, RIGHT: null };
    this.#controls.maxPolarAngle = MathUtils.degToRad(110);
    this.#controls.rotateSpeed = 0.6;
    this.#controls.zoomToCursor = true;
    this.#controls.addEventListener('change', () => {
      if (this.#placing) return;
      this.#flight = undefined;
      this.#pose = this.#currentPose();
      onMove();
    });
  }

  /** The camera's turn about the upright axis. */
  get azimuth(): number {
    return this.#controls.getAzimuthalAngle();
  }

  /** Keeps the view as the cube or the viewport changes size. */
  fit(space: Space, viewport: Viewport): void {
    this.#space = space;
    this.#viewport = viewport;
    this.camera.aspect = viewport.width / viewport.height;
    this.camera.updateProjectionMatrix();
    this.#controls.maxTargetRadius = space.corners(0)[0].length();
    this.#place(this.#pose);
  }

  /** Shows the whole cube from a direction. */
  flyTo(angles: Spherical, animated: boolean): void {
    const from = this.#currentPose();
    this.#pose = { angles, target: new Vector3() };
    this.#flight = { from, tween: new Tween(animated ? FLIGHT_MS : 0) };
  }

  /** Closes in on some points, from the present direction. */
  frame(points: readonly Vector3[], animated: boolean): void {
    const from = this.#currentPose();
    const target = new Box3().setFromPoints([...points]).getCenter(new Vector3());
    const around = points.map((point) => point.clone().sub(target));
    const angles = from.angles.clone();
    const share =
      distanceToSee(around, this.#viewport, angles) /
      fittingDistance(this.#space, this.#viewport, angles);
    angles.radius = Math.max(share, NEAREST);
    this.#pose = { angles, target };
    this.#flight = { from, tween: new Tween(animated ? FLIGHT_MS : 0) };
  }

  allowOrbit(allowed: boolean): void {
    this.#controls.enableRotate = allowed;
  }

  /** Turns by radians, and comes closer by a factor. */
  nudge({ right = 0, up = 0, zoom = 1 }): void {
    const { angles, target } = this.#pose;
    const radius = MathUtils.clamp(angles.radius / zoom, NEAREST, FARTHEST);
    const phi = MathUtils.clamp(angles.phi - up, 0.02, this.#controls.maxPolarAngle);
    this.#flight = undefined;
    this.#pose = { angles: new Spherical(radius, phi, angles.theta + right), target };
    this.#place(this.#pose);
  }

  /** Moves on in a flight, and tells whether more of it is to come. */
  advance(now: number): boolean {
    if (!this.#flight) return false;
    const share = this.#flight.tween.shareAt(now);
    this.#place(poseBetween(this.#flight.from, this.#pose, share));
    if (share === 1) this.#flight = undefined;
    return share < 1;
  }

  dispose(): void {
    this.#controls.dispose();
  }

  #currentPose(): Pose {
    const target = this.#controls.target.clone();
    const angles = new Spherical().setFromVector3(this.camera.position.clone().sub(target));
    angles.radius /= fittingDistance(this.#space, this.#viewport, angles);
    return { angles, target };
  }

  #place({ angles, target }: Pose): void {
    const fitting = fittingDistance(this.#space, this.#viewport, angles);
    const distance = fitting * angles.radius;
    this.#controls.minDistance = Math.min(distance, fitting * NEAREST);
    this.#controls.maxDistance = Math.max(distance, fitting * FARTHEST);
    this.#controls.target.copy(target);
    this.camera.position.setFromSphericalCoords(distance, angles.phi, angles.theta).add(target);
    this.#placing = true;
    this.#controls.update();
    this.#placing = false;
    this.camera.updateMatrixWorld();
  }
}
