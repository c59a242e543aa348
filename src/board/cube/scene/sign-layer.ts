import {
  type BufferGeometry,
  DoubleSide,
  Group,
  Matrix4,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  type Quaternion,
  Vector3,
} from 'three';
import type { ViewModel } from '../../model/view-model.ts';
import { Batch } from './batch.ts';
import { DRAW_ORDER } from './draw-order.ts';
import { BADGE_GLYPHS, type BadgeGlyph, FLOOR_GLYPHS, type FloorGlyph } from './glyphs.ts';
import { signsOf } from './signs.ts';
import { MARK_LIFT, type Space } from './space.ts';

const RIM_WIDTH = 0.028;
const SHOULDER = new Vector3(0.26, 0.3, 0);

/** The marks on cells. */
export class SignLayer {
  readonly root = new Group();
  readonly #batches = new Map<string, Batch>();

  update(model: ViewModel, space: Space, cameraTurn: Quaternion): void {
    for (const batch of this.#batches.values()) batch.clear();
    const lying = new Matrix4().makeRotationX(-Math.PI / 2);
    const facing = new Matrix4().makeRotationFromQuaternion(cameraTurn);
    facing.scale(new Vector3().setScalar(space.pieceScale));
    const shoulder = SHOULDER.clone().multiplyScalar(space.pieceScale).applyQuaternion(cameraTurn);
    for (const sign of signsOf(model)) {
      if ('floor' in sign) {
        this.#floor(sign.floor).add(lying.setPosition(space.cell(sign.cell)), sign.colour);
      } else {
        const place = space.cell(sign.cell, MARK_LIFT);
        facing.setPosition(sign.aloft ? place.add(shoulder) : place);
        this.#badge(sign.badge, RIM_WIDTH).add(facing);
        this.#badge(sign.badge, 0).add(facing, sign.colour);
      }
    }
  }

  #floor(glyph: FloorGlyph): Batch {
    const [order, opacity] =
      glyph === 'wash' ? [DRAW_ORDER.washes, 0.7] : [DRAW_ORDER.floorMarks, 1];
    return this.#batch(`floor ${glyph}`, FLOOR_GLYPHS[glyph], order, { opacity });
  }

  #badge(glyph: BadgeGlyph, swell: number): Batch {
    // Each glyph lies over those listed before it, and over its own rim.
    const layer = 2 * Object.keys(BADGE_GLYPHS).indexOf(glyph) + (swell > 0 ? 0 : 1);
    const order = DRAW_ORDER.badges + layer;
    const shape = (): BufferGeometry => BADGE_GLYPHS[glyph](swell);
    return this.#batch(`badge ${glyph} ${swell}`, shape, order, { depthTest: false });
  }

  #batch(
    key: string,
    shape: () => BufferGeometry,
    order: number,
    look: MeshBasicMaterialParameters,
  ): Batch {
    let batch = this.#batches.get(key);
    if (!batch) {
      const flat = { transparent: true, depthWrite: false, forceSinglePass: true };
      const material = new MeshBasicMaterial({ ...flat, side: DoubleSide, ...look });
      batch = new Batch(this.root, shape(), material, order);
      this.#batches.set(key, batch);
    }
    return batch;
  }
}
