import {
  CELL_SPAN,
  type Cell,
  coordinatesOf,
  NO_CELL,
  offsetOf,
  stepsWithin,
} from '../../rules/cell.ts';
import { ANY_LINE, DELTA_SPAN, DIRECTIONS, deltaOf, firstOf } from '../../rules/geometry.ts';
import { BORDER, EMPTY, roleOf, type SideCode, sideOf } from '../../rules/piece.ts';
import { listStart, officerList } from '../../rules/placement.ts';
import type { Position } from '../../rules/position.ts';
import { tablesOf } from '../../rules/tables.ts';
import type { Variant } from '../../rules/variant.ts';

/** What a cell is worth to a hunted king. Rates are those of the worth's logarithm. */
export interface Refuge {
  /** The fall with each step from the centre of the board. */
  readonly centrePull: number;
  /** A further fall on the board's surface. */
  readonly surfaceCost: number;
  /** The rise with the distance from the hunter's king, up to `kingReach`. */
  readonly kingPush: number;
  readonly kingReach: number;
  /** A way of one step counts as so many of two. */
  readonly firstStepWeight: number;
}

const GAP = new Float32Array(DELTA_SPAN);
for (const step of stepsWithin(7)) GAP[deltaOf(0, offsetOf(step))] = Math.hypot(...step);

/** The distance as the crow flies. */
export function gapBetween(one: Cell, other: Cell): number {
  return GAP[deltaOf(one, other)];
}

/** The furthest that two steps lead, in cell numbers. */
const TWO_STEPS = offsetOf([2, 2, 2]);

/**
 * How free a bare king is: the sum of its safe ways of one and two steps, each by the worth of the
 * cell where it ends. In three dimensions no line walls a king in, so its ways are what is taken.
 */
export class Confinement {
  /** By cell: the part of the last survey's freedom that passes through it. */
  private readonly traffic = new Float32Array(CELL_SPAN);
  readonly worthOfCell = new Float32Array(CELL_SPAN);
  /** By the step from the hunter's king. The cells next to it have none. */
  private readonly worthOfGap: Float32Array;
  private readonly guarded = new Uint8Array(CELL_SPAN);
  private readonly targets = new Int32Array(CELL_SPAN);

  constructor(
    variant: Variant,
    private readonly refuge: Refuge,
  ) {
    const { centrePull, surfaceCost, kingPush, kingReach } = refuge;
    this.worthOfGap = GAP.map((gap) =>
      gap < 2 ? 0 : Math.exp(kingPush * (Math.min(gap, kingReach) - 2)),
    );
    const sizes = [variant.files, variant.ranks, variant.levels];
    for (const cell of tablesOf(variant).cells) {
      const { file, rank, level } = coordinatesOf(cell);
      const offsets = [file, rank, level].map((at, axis) => Math.abs(at - (sizes[axis] - 1) / 2));
      const offCentre = offsets[0] + offsets[1] + offsets[2];
      const isOnSurface = sizes.some((size, axis) => size > 2 && 2 * offsets[axis] === size - 1);
      this.worthOfCell[cell] = Math.exp(-centrePull * offCentre - (isOnSurface ? surfaceCost : 0));
    }
  }

  freedom(position: Position, hunter: SideCode): number {
    this.guard(position, hunter, NO_CELL);
    return this.sumWays(position, hunter, false);
  }

  /** The freedom without the officer on `absent`, if any. It readies the three methods below. */
  survey(position: Position, hunter: SideCode, absent: Cell): number {
    this.traffic.fill(0);
    this.guard(position, hunter, absent);
    return this.sumWays(position, hunter, true);
  }

  trafficAt(cell: Cell): number {
    return this.traffic[cell];
  }

  /** The traffic on the cells that the absent officer would attack from `to`. */
  trafficSeen(position: Position, absent: Cell, to: Cell): number {
    let seen = 0;
    for (let count = this.listTargets(position, absent, to, absent); count > 0; )
      seen += this.traffic[this.targets[--count]];
    return seen;
  }

  /** Roughly the share of the freedom that is left when the hunter's king steps to `to`. */
  shareAfterKingStep(position: Position, from: Cell, to: Cell): number {
    const prey = position.king(position.turn ^ 1);
    const { worthOfGap } = this;
    let before = 0;
    let after = 0;
    for (let steps = position.tables.directionsFrom[prey]; steps !== 0; steps &= steps - 1) {
      const cell = prey + DIRECTIONS[firstOf(steps)];
      const traffic = this.traffic[cell];
      if (traffic === 0) continue;
      before += traffic;
      after += (traffic * worthOfGap[deltaOf(to, cell)]) / worthOfGap[deltaOf(from, cell)];
    }
    return before === 0 ? 1 : after / before;
  }

  /** What the officer on `home` would attack from `from`, through the bare king and `vacated`. */
  private listTargets(position: Position, home: Cell, from: Cell, vacated: Cell): number {
    const { board, tables } = position;
    const { targets } = this;
    const role = roleOf(board[home]);
    const prey = position.king(sideOf(board[home]) ^ 1);
    let count = 0;
    if (tables.movement[role] > ANY_LINE) {
      let leap = tables.leapStarts[role * CELL_SPAN + from];
      for (; tables.leapTargets[leap] !== NO_CELL; leap++)
        targets[count++] = tables.leapTargets[leap];
    }
    for (
      let lines = tables.slides[role] & tables.directionsFrom[from];
      lines !== 0;
      lines &= lines - 1
    ) {
      const step = DIRECTIONS[firstOf(lines)];
      for (let to = from + step; board[to] !== BORDER; to += step) {
        targets[count++] = to;
        if (board[to] !== EMPTY && to !== prey && to !== vacated) break;
      }
    }
    return count;
  }

  private guard(position: Position, hunter: SideCode, absent: Cell): void {
    const { guarded, targets } = this;
    const prey = position.king(hunter ^ 1);
    guarded.fill(0, prey - TWO_STEPS, prey + TWO_STEPS + 1);
    const end = position.listEnds[officerList(hunter)];
    for (let slot = listStart(officerList(hunter)); slot < end; slot++) {
      const from = position.lists[slot];
      if (from === absent) continue;
      for (let count = this.listTargets(position, from, from, absent); count > 0; )
        guarded[targets[--count]] = 1;
    }
  }

  private sumWays(position: Position, hunter: SideCode, notesTraffic: boolean): number {
    const { guarded, worthOfCell, worthOfGap, traffic } = this;
    const { directionsFrom } = position.tables;
    const king = position.king(hunter);
    const prey = position.king(hunter ^ 1);
    let total = 0;
    for (let firsts = directionsFrom[prey]; firsts !== 0; firsts &= firsts - 1) {
      const first = prey + DIRECTIONS[firstOf(firsts)];
      let ways =
        this.refuge.firstStepWeight * worthOfCell[first] * worthOfGap[deltaOf(king, first)];
      if (guarded[first] !== 0 || ways === 0) continue;
      for (let seconds = directionsFrom[first]; seconds !== 0; seconds &= seconds - 1) {
        const second = first + DIRECTIONS[firstOf(seconds)];
        if (guarded[second] !== 0) continue;
        const worth = worthOfCell[second] * worthOfGap[deltaOf(king, second)];
        ways += worth;
        if (notesTraffic) traffic[second] += worth;
      }
      if (notesTraffic) traffic[first] += ways;
      total += ways;
    }
    return total;
  }
}
