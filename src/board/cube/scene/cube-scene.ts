import { DirectionalLight, HemisphereLight, Scene, Vector2, Vector3, WebGLRenderer } from 'three';
import { piecesInPlay } from '../../model/aids.ts';
import type { Line, ViewModel } from '../../model/view-model.ts';
import { ArrowLayer } from './arrow-layer.ts';
import { disposeMeshes } from './batch.ts';
import { type Preset, presetAngles, type Viewport } from './camera.ts';
import { CameraRig } from './camera-rig.ts';
import { type LabelPlaces, placeLabels } from './labels.ts';
import { LevelLayer } from './level-layer.ts';
import { pickCells } from './picking.ts';
import { type PieceFrame, PieceLayer } from './piece-layer.ts';
import { SignLayer } from './sign-layer.ts';
import { HEADROOM, type Posture, Space } from './space.ts';
import { Tween } from './tween.ts';

const MOVE_MS = 280;
const MOST_PIXEL_RATIO = 2;

function cameraLight(
  colour: string,
  strength: number,
  from: [number, number, number],
): DirectionalLight {
  const light = new DirectionalLight(colour, strength);
  light.position.set(...from);
  return light;
}

/** Draws a view model on a canvas, and only when something has changed. */
export class CubeScene {
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #rig: CameraRig;
  readonly #levels = new LevelLayer();
  readonly #pieces = new PieceLayer();
  readonly #signs = new SignLayer();
  readonly #arrows = new ArrowLayer();
  readonly #onDrawn: (labels: LabelPlaces) => void;
  #model: ViewModel;
  #space: Space;
  #viewport: Viewport | undefined;
  #preset: Preset = 'angled';
  #tilt: number;
  /** Whether the camera is still where its preset put it. */
  #isAtPreset = true;
  #carried: PieceFrame['carried'];
  #motion: Tween | undefined;
  #sketch: Line | undefined;
  #frame: number | undefined;

  constructor(
    context: WebGL2RenderingContext,
    model: ViewModel,
    { spacing, tilt }: Posture,
    onDrawn: (labels: LabelPlaces) => void,
  ) {
    this.#renderer = new WebGLRenderer({ canvas: context.canvas, context });
    this.#renderer.setClearAlpha(0);
    this.#model = model;
    this.#space = new Space(model.variant, spacing);
    this.#onDrawn = onDrawn;
    this.#tilt = tilt;
    const angles = presetAngles(this.#preset, model.orientation, tilt);
    this.#rig = new CameraRig(this.#renderer.domElement, this.#space, angles, () =>
      this.#leavePreset(),
    );

    // The lamps travel with the camera, so that every view is lit alike.
    const { camera } = this.#rig;
    const lamps = [
      cameraLight('#fff4e2', 2.1, [-4, 5, 5]),
      cameraLight('#bcd4ff', 1.5, [6, 2, -2]),
    ];
    for (const lamp of lamps) lamp.target = camera;
    camera.add(...lamps);
    const layers = [this.#levels, this.#pieces, this.#signs, this.#arrows];
    const sky = new HemisphereLight('#ffffff', '#8f897c', 1.5);
    this.#scene.add(camera, sky, ...layers.map(({ root }) => root));
  }

  show(model: ViewModel, { spacing, tilt }: Posture): void {
    const before = this.#model;
    this.#model = model;
    if (model.variant !== before.variant || spacing !== this.#space.spacing) {
      this.#space = new Space(model.variant, spacing);
      if (this.#viewport) this.#rig.fit(this.#space, this.#viewport);
    }
    const isTilted = tilt !== this.#tilt && this.#isAtPreset;
    this.#tilt = tilt;
    if (model.orientation !== before.orientation) this.look(this.#preset);
    else if (isTilted) this.look(this.#preset, false);
    if (model.motions !== before.motions)
      this.#motion = model.motions.length > 0 ? new Tween(MOVE_MS) : undefined;
    this.redraw();
  }

  resize(viewport: Viewport): void {
    this.#viewport = viewport.width > 0 && viewport.height > 0 ? viewport : undefined;
    if (!this.#viewport) return;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    this.#renderer.setDrawingBufferSize(viewport.width, viewport.height, ratio);
    this.#rig.fit(this.#space, viewport);
    // Resizing has wiped the canvas, which would flicker if it waited for the next frame.
    this.#draw(performance.now());
  }

  look(preset: Preset, animated = !this.#model.reducedMotion): void {
    this.#preset = preset;
    this.#isAtPreset = true;
    this.#rig.flyTo(presetAngles(preset, this.#model.orientation, this.#tilt), animated);
    this.redraw();
  }

  /** Closes in on the pieces that have moved, the cells that matter, and the move in hand. */
  frameInPlay(): void {
    const { focus, marks, selected, reducedMotion } = this.#model;
    const marked = [...marks]
      .filter(([, { wash, target }]) => wash || target)
      .map(([cell]) => cell);
    const cells = [
      ...piecesInPlay(this.#model),
      ...focus,
      ...marked,
      ...(selected ? [selected] : []),
    ];
    if (cells.length === 0) {
      this.look(this.#preset);
      return;
    }
    const outline = cells.flatMap((cell) =>
      [-1, 1].flatMap((side) => [
        this.#space.cell(cell).add(new Vector3(side, 0, 1)),
        this.#space.cell(cell, HEADROOM).add(new Vector3(side, 0, -1)),
      ]),
    );
    this.#rig.frame(outline, !reducedMotion);
    this.#leavePreset();
  }

  allowOrbit(allowed: boolean): void {
    this.#rig.allowOrbit(allowed);
  }

  /** Shows a piece in the air at a point of the canvas, or puts it back. */
  carry(held: { cell: string; x: number; y: number } | undefined): void {
    this.#carried = undefined;
    if (held && this.#viewport) {
      const { camera } = this.#rig;
      const { width, height } = this.#viewport;
      const { z } = this.#space.cell(held.cell).project(camera);
      const place = new Vector3((2 * held.x) / width - 1, 1 - (2 * held.y) / height, z);
      this.#carried = { cell: held.cell, place: place.unproject(camera) };
    }
    this.redraw();
  }

  nudge(change: Parameters<CameraRig['nudge']>[0]): void {
    this.#rig.nudge(change);
    this.#leavePreset();
  }

  /** Shows an arrow that the user is still drawing, or none. */
  sketch(line: Line | undefined): void {
    this.#sketch = line;
    this.redraw();
  }

  /** See `pickCells`. The point is in pixels from the canvas's top left. */
  pick(x: number, y: number, touch: boolean): string[] {
    if (!this.#viewport) return [];
    return pickCells(
      {
        model: this.#model,
        space: this.#space,
        camera: this.#rig.camera,
        viewport: this.#viewport,
        pieceOn: (raycaster) => this.#pieces.cellOn(raycaster),
      },
      new Vector2(x, y),
      touch,
    );
  }

  redraw(): void {
    this.#frame ??= requestAnimationFrame((now) => this.#draw(now));
  }

  dispose(): void {
    this.#cancelFrame();
    this.#rig.dispose();
    disposeMeshes(this.#scene);
    this.#renderer.dispose();
    // A page may hold only a few contexts, and the garbage collector is slow to free them.
    if (!this.#renderer.getContext().isContextLost()) this.#renderer.forceContextLoss();
  }

  #leavePreset(): void {
    this.#isAtPreset = false;
    this.redraw();
  }

  #cancelFrame(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
  }

  #draw(now: number): void {
    this.#cancelFrame();
    if (!this.#viewport) return;
    const model = this.#model;
    const space = this.#space;
    const { camera } = this.#rig;
    const flying = this.#rig.advance(now);
    const progress = this.#motion?.shareAt(now) ?? 1;
    this.#levels.update(model, space);
    this.#pieces.update({
      model,
      space,
      azimuth: this.#rig.azimuth,
      progress,
      carried: this.#carried,
    });
    this.#signs.update(model, space, camera.quaternion);
    this.#arrows.update(model, space, this.#sketch);
    this.#renderer.render(this.#scene, camera);
    this.#onDrawn(placeLabels(model, space, camera, this.#viewport));
    if (flying || progress < 1) this.redraw();
  }
}
