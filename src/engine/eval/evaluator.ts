import { parsePosition } from '../../notation/position.ts';
import { CELL_SPAN } from '../../rules/cell.ts';
import {
  BLACK,
  KING,
  KNIGHT,
  makePiece,
  ROLE_SPAN,
  roleOf,
  type SideCode,
  WHITE,
} from '../../rules/piece.ts';
import { listStart, officerList } from '../../rules/placement.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import { Army } from './army.ts';
import { AttackMap, roleBit } from './attack-map.ts';
import { Endings, FULL_SCALE } from './endings.ts';
import {
  CONTESTED,
  ENEMY_KING_DISTANCE,
  FORKED,
  HANGING,
  LOOSE,
  MOBILITY,
  OUTRANKED,
  TEMPO,
} from './features.ts';
import { addKingSafety } from './king-safety.ts';
import { addPawns, isGuarded } from './pawns.ts';
import { type Tally, WeightedTally } from './tally.ts';
import { kingSteps, Terrain } from './terrain.ts';
import { flattenWeights, roleValues, type Weights } from './weights.ts';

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

export class Evaluator {
  /** By role code. */
  readonly values: Int16Array;
  /** By role code: the bits of the officers that are cheaper. */
  readonly cheaperRoles: Uint8Array;
  readonly army: Army;
  readonly terrain: Terrain;
  readonly endings: Endings;
  private readonly attacks = new AttackMap();
  private readonly tally: WeightedTally;
  private readonly startPhasePoints: number;
  /** By slot in the officer lists. */
  private readonly mobility = new Uint8Array(listStart(officerList(BLACK) + 1));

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
    this.tally = new WeightedTally(variant, this.terrain, flattenWeights(weights));
    this.startPhasePoints = Math.max(1, phasePoints(parsePosition(variant), this.army));
  }

  /** From `FULL_PHASE` with all officers on the board down to 0 with none. */
  phase(position: Position): number {
    return Math.min(
      FULL_PHASE,
      ((phasePoints(position, this.army) * FULL_PHASE) / this.startPhasePoints) | 0,
    );
  }

  /** The value for the side to move, which is not in check. */
  evaluate(position: Position): number {
    if (this.isHunt(position)) return this.huntValue(position);
    const { tally } = this;
    this.count(position, tally);
    const phase = this.phase(position);
    return this.scaled(position, tally.opening * phase + tally.ending * (FULL_PHASE - phase));
  }

  /** Whether all that is left to do is to mate a bare king. */
  isHunt(position: Position): boolean {
    return this.endings.isHunting(position, WHITE) || this.endings.isHunting(position, BLACK);
  }

  huntValue(position: Position): number {
    const hunter = this.endings.isHunting(position, WHITE) ? WHITE : BLACK;
    const value = this.endings.hunt(position, hunter);
    return hunter === position.turn ? value : 0 - value;
  }

  /** What is left of a lead, given times `FULL_PHASE`, if the army that has it can hardly mate. */
  scaled(position: Position, lead: number): number {
    const scale = this.endings.scale(position, lead >= 0 ? position.turn : position.turn ^ 1);
    const value = ((lead * scale) / (FULL_PHASE * FULL_SCALE)) | 0;
    return Math.max(-MAX_EVALUATION, Math.min(MAX_EVALUATION, value));
  }

  /** Adds every feature to `tally`, for the side to move and against its opponent. */
  count(position: Position, tally: Tally): void {
    const { attacks } = this;
    this.markAttacks(position, attacks);
    tally.clear();
    this.addSide(position, attacks, position.turn ^ 1, tally);
    tally.switchSides();
    this.addSide(position, attacks, position.turn, tally);
    tally.add(TEMPO, 1);
  }

  markAttacks(position: Position, attacks: AttackMap): void {
    attacks.clear(position);
    for (let side = WHITE; side <= BLACK; side++) {
      const end = position.listEnds[officerList(side)];
      for (let slot = listStart(officerList(side)); slot < end; slot++) {
        this.mobility[slot] = attacks.mark(position, position.lists[slot], side);
      }
    }
  }

  private addSide(position: Position, attacks: AttackMap, side: SideCode, tally: Tally): void {
    this.addOfficers(position, attacks, side, tally);
    addPawns(position, attacks, this.terrain, side, tally);
    addKingSafety(position, attacks, this.army, side, tally);
    tally.place(makePiece(side, KING), position.king(side));
  }

  private addOfficers(position: Position, attacks: AttackMap, side: SideCode, tally: Tally): void {
    const { board, lists, pawnCover } = position;
    const enemy = side ^ 1;
    const onMove = side === position.turn ? 1 : 0;
    const end = position.listEnds[officerList(side)];
    const enemyKing = position.king(enemy);
    let threatened = 0;
    for (let slot = listStart(officerList(side)); slot < end; slot++) {
      const cell = lists[slot];
      const role = roleOf(board[cell]);
      tally.place(board[cell], cell);
      tally.add(MOBILITY + role, this.mobility[slot]);

      tally.add(ENEMY_KING_DISTANCE + role, kingSteps(cell, enemyKing));

      const index = onMove * ROLE_SPAN + role;
      const defended = isGuarded(position, attacks, cell, side);
      if (!isGuarded(position, attacks, cell, enemy)) {
        if (!defended) tally.add(LOOSE + index, 1);
        continue;
      }
      const outranked =
        (pawnCover[enemy * CELL_SPAN + cell] |
          (attacks.at(cell, enemy) & this.cheaperRoles[role])) !==
        0;
      if (outranked || !defended) threatened++;
      tally.add((outranked ? OUTRANKED : defended ? CONTESTED : HANGING) + index, 1);
    }
    if (threatened > 1) tally.add(FORKED + onMove, 1);
  }
}
