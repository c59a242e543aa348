import { parsePosition } from '../../notation/position.ts';
import { BLACK, KING, KNIGHT, makePiece, WHITE } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import { Army } from './army.ts';
import { roleBit } from './attack-map.ts';
import { Endings, FULL_SCALE } from './endings.ts';
import { Terrain } from './terrain.ts';
import { roleValues, type Weights } from './weights.ts';

/** Well short of the values that mean mate. */
export const MAX_EVALUATION = 25000;
export const FULL_PHASE = 64;
/** By how much a piece must be cheaper for its attack on a defended one to be a threat. */
const CLEARLY_CHEAPER = 0.8;

function phasePoints({ counts }: Position, army: Army): number {
  let points = 0;
  for (let role = KNIGHT; role < KING; role++) {
    points +=
      army.phasePoints[role] * (counts[makePiece(WHITE, role)] + counts[makePiece(BLACK, role)]);
  }
  return points;
}

/** What the men on the board say by themselves. The search and every evaluator share it. */
export class Material {
  /** By role code. */
  readonly values: Int16Array;
  /** By role code: the bits of the officers that are cheaper. */
  readonly cheaperRoles: Uint8Array;
  readonly army: Army;
  readonly terrain: Terrain;
  readonly endings: Endings;
  private readonly startPhasePoints: number;

  constructor(variant: Variant, weights: Weights) {
    const values = roleValues(weights);
    this.values = values;
    this.cheaperRoles = Uint8Array.from(values, (value) =>
      values.reduce(
        (bits, other, role) =>
          other > 0 && other < value * CLEARLY_CHEAPER ? bits | roleBit(role) : bits,
        0,
      ),
    );
    this.army = new Army(variant, values);
    this.terrain = new Terrain(variant);
    this.endings = new Endings(variant, this.terrain, this.army);
    this.startPhasePoints = Math.max(1, phasePoints(parsePosition(variant), this.army));
  }

  /** From `FULL_PHASE` with all officers on the board down to 0 with none. */
  phase(position: Position): number {
    return Math.min(
      FULL_PHASE,
      ((phasePoints(position, this.army) * FULL_PHASE) / this.startPhasePoints) | 0,
    );
  }

  /** Whether all that is left to do is to mate a bare king. */
  isHunt(position: Position): boolean {
    return this.endings.isHunting(position, WHITE) || this.endings.isHunting(position, BLACK);
  }

  /** What is left of a lead, given times `FULL_PHASE`, if the army that has it can hardly mate. */
  scaled(position: Position, lead: number): number {
    const scale = this.endings.scale(position, lead >= 0 ? position.turn : position.turn ^ 1);
    const value = ((lead * scale) / (FULL_PHASE * FULL_SCALE)) | 0;
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, value));
  }
}
