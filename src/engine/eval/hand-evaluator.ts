import { CELL_SPAN } from '../../rules/cell.ts';
import {
  BLACK,
  KING,
  makePiece,
  ROLE_SPAN,
  roleOf,
  type SideCode,
  WHITE,
} from '../../rules/piece.ts';
import { listStart, officerList } from '../../rules/placement.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import { AttackMap } from './attack-map.ts';
import type { Evaluator, ScoredMoves } from './evaluator.ts';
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
import { HAND_MARGINS } from './margins.ts';
import { FULL_PHASE, type Material } from './material.ts';
import { addPawns, isGuarded } from './pawns.ts';
import { HandOrder } from './quiet-order.ts';
import { type Tally, WeightedTally } from './tally.ts';
import { kingSteps } from './terrain.ts';
import { flattenWeights, type Weights } from './weights.ts';

/** A weighted sum of counts, which serves any rule set. */
export class HandEvaluator implements Evaluator {
  margins = HAND_MARGINS;
  private readonly attacks = new AttackMap();
  private readonly order: HandOrder;
  private readonly tally: WeightedTally;
  /** By slot in the officer lists. */
  private readonly mobility = new Uint8Array(listStart(officerList(BLACK) + 1));

  constructor(
    variant: Variant,
    private readonly material: Material,
    weights: Weights,
  ) {
    this.tally = new WeightedTally(variant, material.terrain, flattenWeights(weights));
    this.order = new HandOrder(material, this.attacks);
  }

  reset(): void {}

  push(): void {}

  pushNullMove(): void {}

  evaluate(position: Position): number {
    const { material, tally } = this;
    if (material.isHunt(position)) return material.endings.huntValue(position);
    this.count(position, tally);
    const phase = material.phase(position);
    return material.scaled(position, tally.opening * phase + tally.ending * (FULL_PHASE - phase));
  }

  scoreQuiets(position: Position, _ply: number, list: ScoredMoves): void {
    this.markAttacks(position, this.attacks);
    this.order.score(position, list);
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

  private markAttacks(position: Position, attacks: AttackMap): void {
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
    addPawns(position, attacks, this.material.terrain, side, tally);
    addKingSafety(position, attacks, this.material.army, side, tally);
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
          (attacks.at(cell, enemy) & this.material.cheaperRoles[role])) !==
        0;
      if (outranked || !defended) threatened++;
      tally.add((outranked ? OUTRANKED : defended ? CONTESTED : HANGING) + index, 1);
    }
    if (threatened > 1) tally.add(FORKED + onMove, 1);
  }
}
