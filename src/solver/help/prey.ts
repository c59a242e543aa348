import type { Cell } from '../../rules/cell.ts';
import { DIRECTIONS, firstOf } from '../../rules/geometry.ts';
import type { SideCode } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import type { Demand } from './gaps.ts';
import { type Field, sizeOf } from './guards.ts';
import { listMen, type Man, Travel, UNREACHABLE } from './travel.ts';

/** Beyond this many tries, the men are taken to be able to share out the cells. */
const MOST_STEPS = 100;

/** How soon the hunted king can be on a cell, with his own men filling some around it. */
export class Prey {
  private readonly travel: Travel;
  private readonly men: Man[] = [];
  /** Of the king, and then of each other man. */
  private readonly distances: Uint8Array[] = [];
  private count = 0;
  private steps = 0;

  constructor(
    private readonly position: Position,
    private readonly side: SideCode,
  ) {
    this.travel = new Travel(position, side);
  }

  /** Call after the men have moved. */
  look(): void {
    this.count = listMen(this.position, this.side, this.men);
    for (let man = 0; man < this.count; man++)
      this.distances[man] = this.travel.distancesOf(this.men[man]);
  }

  /** Of `moves`, those that are left once the king is on `king`. Negative if he cannot get there. */
  spareMoves(king: Cell, moves: number): number {
    return moves - this.distances[0][king];
  }

  demandAt(end: number, field: Field, spare: number): Demand {
    const { cells, directionsFrom } = this.position.tables;
    let fillable = 0;
    let filled = 0;
    for (let rest = directionsFrom[cells[end]]; rest !== 0; rest &= rest - 1) {
      const nearest = this.nearestTo(cells[end] + DIRECTIONS[firstOf(rest)]);
      if (nearest <= spare) fillable |= rest & -rest;
      if (nearest === 0) filled |= rest & -rest;
    }
    return { end, field, fillable, filled, room: Math.min(spare, this.count - 1) };
  }

  canFill(king: Cell, gap: Field, moves: number): boolean {
    if (sizeOf(gap) >= this.count) return false;
    let least = 0;
    for (let rest = gap; rest !== 0; rest &= rest - 1) {
      least += this.nearestTo(king + DIRECTIONS[firstOf(rest)]);
      if (least > moves) return false;
    }
    this.steps = 0;
    return (gap & (gap - 1)) === 0 || this.count > 30 || this.canAssign(king, gap, moves, 0);
  }

  private nearestTo(cell: Cell): number {
    let nearest = UNREACHABLE;
    for (let man = 1; man < this.count; man++)
      nearest = Math.min(nearest, this.distances[man][cell]);
    return nearest;
  }

  /** Each cell needs a man of its own. `busy` has a bit for each that has one. */
  private canAssign(king: Cell, gap: Field, moves: number, busy: number): boolean {
    if (gap === 0 || ++this.steps > MOST_STEPS) return true;
    const cell = king + DIRECTIONS[firstOf(gap)];
    for (let man = 1; man < this.count; man++) {
      const left = moves - this.distances[man][cell];
      if (
        left >= 0 &&
        !(busy & (1 << man)) &&
        this.canAssign(king, gap & (gap - 1), left, busy | (1 << man))
      )
        return true;
    }
    return false;
  }
}
