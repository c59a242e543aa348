import {
  ConeGeometry,
  CylinderGeometry,
  Group,
  Matrix4,
  MeshBasicMaterial,
  Quaternion,
  Vector3,
} from 'three';
import { cellCoordinates } from '../../../notation/cells.ts';
import type { Line, ViewModel } from '../../model/view-model.ts';
import { MARK_COLOURS } from '../../palette.ts';
import { Batch } from './batch.ts';
import { DRAW_ORDER } from './draw-order.ts';
import { MARK_LIFT, type Space } from './space.ts';

const UP = new Vector3(0, 1, 0);
/** How far an arrow stops short of the middle of a piece. */
const CLEARANCE = 0.3;

/** Places a shape one unit long and wide so that it runs from one point to another. */
function spanning(from: Vector3, to: Vector3, radius: number): Matrix4 {
  const direction = to.clone().sub(from);
  const scale = new Vector3(radius, direction.length(), radius);
  const turn = new Quaternion().setFromUnitVectors(UP, direction.normalize());
  return new Matrix4().compose(from.clone().lerp(to, 0.5), turn, scale);
}

/** Arrows between cells, and the thread through the column that is pointed at. */
export class ArrowLayer {
  readonly root = new Group();
  readonly #material = new MeshBasicMaterial({ transparent: true, opacity: 0.88 });
  readonly #shafts = new Batch(
    this.root,
    new CylinderGeometry(1, 1, 1, 10),
    this.#material,
    DRAW_ORDER.arrows,
  );
  readonly #heads = new Batch(
    this.root,
    new ConeGeometry(1, 1, 14),
    this.#material,
    DRAW_ORDER.arrows,
  );

  /** `sketch` is an arrow that the user is still drawing. */
  update(model: ViewModel, space: Space, sketch: Line | undefined): void {
    this.#shafts.clear();
    this.#heads.clear();
    for (const line of sketch ? [...model.lines, sketch] : model.lines) {
      if (line.from !== line.to) this.#addArrow(line, model, space);
    }
    if (model.hovered) {
      const { file, rank } = cellCoordinates(model.variant, model.hovered);
      const top = space.point(file, rank, model.variant.levels - 1);
      this.#shafts.add(spanning(space.point(file, rank, 0), top, 0.012), MARK_COLOURS.hover);
    }
  }

  #addArrow({ from, to, kind, weight }: Line, { pieces }: ViewModel, space: Space): void {
    const start = space.cell(from, MARK_LIFT);
    const tip = space.cell(to, MARK_LIFT);
    const direction = tip.clone().sub(start).normalize();
    if (pieces.has(to)) tip.addScaledVector(direction, -CLEARANCE);
    const radius = 0.022 + 0.04 * weight;
    const neck = tip.clone().addScaledVector(direction, -radius * 6);
    this.#shafts.add(spanning(start, neck, radius), MARK_COLOURS[kind]);
    this.#heads.add(spanning(neck, tip, radius * 2.8), MARK_COLOURS[kind]);
  }
}
