import { CELL_SPAN } from '../../rules/cell.ts';
import { hasBareKing } from '../../rules/dead-material.ts';
import {
  BLACK,
  encodeRole,
  KING,
  KNIGHT,
  makePiece,
  ROLE_SPAN,
  type Role,
  type SideCode,
  WHITE,
} from '../../rules/piece.ts';
import { listStart, pawnList } from '../../rules/placement.ts';
import type { Position } from '../../rules/position.ts';
import type { Variant } from '../../rules/variant.ts';
import { factsOf } from '../../variants/built-in.ts';
import { mobilityOf } from '../../variants/values.ts';
import type { Army } from './army.ts';
import { Confinement, gapBetween, type Refuge } from './confinement.ts';
import { armyKeyOf, armyVerdicts, DRAWS, MOST_SOLVED, WINS } from './solved-armies.ts';
import type { Terrain } from './terrain.ts';

/** An army whose points reach this mates a bare king. */
const MATING_FORCE = 12;

/** Where nothing is known: a mate takes more moves than the king has, the more so in a deep box. */
function forcePoints(variant: Variant, role: Role): number {
  const known = factsOf(variant)?.forcePoints;
  if (known) return known[role] ?? 0;
  if (role === 'king' || role === 'pawn') return 0;
  const depth = Math.min(variant.files, variant.ranks, variant.levels);
  const needed = mobilityOf(variant, 'king') * Math.max(1.25, depth / 3.1);
  return Math.floor((MATING_FORCE * mobilityOf(variant, role)) / needed);
}

export const FULL_SCALE = 16;
export const WON_ENDING = 2000;
const MOST_SLACK = 13;
const PER_TIGHTNESS = 200;
const HUNTER_TO_MOVE = 0.6;

// For a hunt that is only the end of a line, and for the weaker opponents.
const REFUGE: Refuge = {
  centrePull: 0.4,
  surfaceCost: 0,
  kingPush: 0.55,
  kingReach: Infinity,
  firstStepWeight: 3,
};
/** Counted on top, because a squeeze that leaves next to no way seldom lasts. */
const LEAST_WAYS = 30;
const GAP_COST = 0.25;

/** Knowledge of which leads can be turned into mate, and how. */
export class Endings {
  private readonly confinement: Confinement;
  private readonly points = new Int32Array(ROLE_SPAN);
  private readonly verdicts: Uint8Array;

  constructor(
    variant: Variant,
    private readonly terrain: Terrain,
    private readonly army: Army,
  ) {
    for (const role of variant.roles) this.points[encodeRole(role)] = forcePoints(variant, role);
    this.confinement = new Confinement(variant, REFUGE);
    this.verdicts = armyVerdicts(variant);
  }

  /** How much of its lead `leader` keeps, out of `FULL_SCALE`. */
  scale(position: Position, leader: SideCode): number {
    const runners = this.countRunners(position, leader);
    if (runners > 1) return FULL_SCALE;
    const potential = this.force(position, leader) + runners * this.points[this.army.bestPromotion];
    if (potential < MATING_FORCE) return 1;
    return potential - this.force(position, leader ^ 1) < MATING_FORCE / 2
      ? FULL_SCALE / 2
      : FULL_SCALE;
  }

  /** Whether `side` faces a bare king, and promoting a pawn is not what it should do first. */
  isHunting(position: Position, side: SideCode): boolean {
    if (!hasBareKing(position, side ^ 1)) return false;
    return this.force(position, side) >= MATING_FORCE || this.countRunners(position, side) === 0;
  }

  /** For the side to move, where one king is bare. */
  huntValue(position: Position): number {
    const hunter = hasBareKing(position, BLACK) ? WHITE : BLACK;
    const { confinement } = this;
    const prey = position.king(hunter ^ 1);
    const freedom =
      confinement.freedom(position, hunter) + LEAST_WAYS * confinement.worthOfCell[prey];
    const gap = gapBetween(position.king(hunter), prey);
    return this.valueOfSlack(position, hunter, Math.log(freedom) + GAP_COST * gap);
  }

  /** `slack` is the logarithm of the bare king's freedom. An army too weak to force mate still tries. */
  valueOfSlack(position: Position, hunter: SideCode, slack: number): number {
    const tempo = hunter === position.turn ? HUNTER_TO_MOVE : 0;
    const progress = (PER_TIGHTNESS * (Math.max(0, MOST_SLACK - slack) + tempo)) | 0;
    // The cap keeps any army's value short of a mate score.
    const force = Math.min(this.force(position, hunter), 4 * MATING_FORCE);
    const value = force >= MATING_FORCE ? WON_ENDING + 100 * force + progress : progress >> 5;
    return hunter === position.turn ? value : 0 - value;
  }

  private force(position: Position, side: SideCode): number {
    let force = 0;
    let key = 0;
    for (let role = KNIGHT; role < KING; role++) {
      const count = position.counts[makePiece(side, role)];
      force += this.points[role] * count;
      key += armyKeyOf(role, count);
    }
    if (this.verdicts[key] === WINS) return Math.max(force, MATING_FORCE);
    const isDrawn = this.verdicts[key] === DRAWS && position.officerCount(side) <= MOST_SOLVED;
    return isDrawn ? Math.min(force, MATING_FORCE - 1) : force;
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
