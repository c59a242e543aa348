import { CELL_SPAN } from '../../rules/cell.ts';
import {
  decodeRole,
  KING,
  KNIGHT,
  makePiece,
  QUEEN,
  ROLE_SPAN,
  type Role,
  type SideCode,
} from '../../rules/piece.ts';
import { listStart, officerList, pawnList } from '../../rules/placement.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant, VariantId } from '../../rules/variant.ts';
import { kingSteps, type Terrain } from './terrain.ts';

const MATING_FORCE = 12;
const RAUMSCHACH_FORCE = { queen: 12, rook: 3, bishop: 3, knight: 3, unicorn: 1 };

/** An army whose points reach `MATING_FORCE` mates a bare king. Found by play: see docs/engine.md. */
const FORCE_POINTS: Readonly<Record<VariantId, Partial<Record<Role, number>>>> = {
  raumschach: RAUMSCHACH_FORCE,
  'raumschach-classic': RAUMSCHACH_FORCE,
  hdc: { queen: 8, duke: 5, rook: 2, bishop: 2, knight: 1 },
};

export const FULL_SCALE = 16;
const WON_ENDING = 2000;

/** Knowledge of which leads can be turned into mate, and how. */
export class Endings {
  private readonly points: Int32Array;

  constructor(
    variant: Variant,
    private readonly terrain: Terrain,
  ) {
    this.points = Int32Array.from(
      { length: ROLE_SPAN },
      (_, role) => FORCE_POINTS[variant.id][decodeRole(role)] ?? 0,
    );
  }

  canForceMate(position: Position, side: SideCode): boolean {
    return this.force(position, side) >= MATING_FORCE;
  }

  /** How much of its lead `leader` keeps, out of `FULL_SCALE`. */
  scale(position: Position, leader: SideCode): number {
    const runners = this.countRunners(position, leader);
    if (runners > 1) return FULL_SCALE;
    const potential = this.force(position, leader) + runners * this.points[QUEEN];
    if (potential < MATING_FORCE) return 1;
    return potential - this.force(position, leader ^ 1) < MATING_FORCE / 2
      ? FULL_SCALE / 2
      : FULL_SCALE;
  }

  /** For `hunter`, who can force mate on a bare king: rises as that king is driven back and closed in on. */
  hunt(position: Position, hunter: SideCode): number {
    const prey = position.king(hunter ^ 1);
    const { centrality, facesTouched } = this.terrain;
    let value = WON_ENDING + 100 * Math.min(this.force(position, hunter), 4 * MATING_FORCE);
    value +=
      40 * facesTouched[prey] - 40 * centrality[prey] - 60 * kingSteps(position.king(hunter), prey);
    const start = listStart(officerList(hunter));
    // A few officers are enough, and the cap keeps any army's value short of a mate score.
    const end = Math.min(position.listEnds[officerList(hunter)], start + 8);
    for (let slot = start; slot < end; slot++) value -= 8 * kingSteps(position.lists[slot], prey);
    return value;
  }

  private force({ counts }: Position, side: SideCode): number {
    let force = 0;
    for (let role = KNIGHT; role < KING; role++)
      force += this.points[role] * counts[makePiece(side, role)];
    return force;
  }

  /** Pawns that can still promote, up to two. */
  private countRunners({ lists, listEnds }: Position, side: SideCode): number {
    let runners = 0;
    for (
      let slot = listStart(pawnList(side));
      slot < listEnds[pawnList(side)] && runners < 2;
      slot++
    ) {
      if (this.terrain.stepsToPromote[side * CELL_SPAN + lists[slot]] !== 0) runners++;
    }
    return runners;
  }
}
