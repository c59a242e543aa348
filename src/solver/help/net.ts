import type { SideCode } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import { type Demand, GapFinder } from './gaps.ts';
import { CHECK, type Field, GuardTable } from './guards.ts';
import { Prey } from './prey.ts';
import { listMen, type Man, Travel } from './travel.ts';

/** The hunters as they stand, with the moves that they have left. Many positions share one. */
interface Army {
  readonly men: readonly Man[];
  readonly moves: number;
  /** By the index of a demand. */
  readonly gaps: (readonly Field[] | undefined)[];
  /** By the move that changes it. */
  next: Map<number, Army> | undefined;
}

/** About 40 MB. Later ones are worked out each time. */
const MOST_ARMIES = 100_000;

/**
 * Rules out positions from which a king cannot be caught in time. Wherever he ends, each cell around
 * him must be guarded by the hunters or filled by one of his own men. That is tested as if nothing
 * stood in anybody's way, so a "no" is certain, and a "yes" is left to the search.
 *
 * The endings that are still possible, each a demand and a gap, are handed down the line, and only
 * ever become fewer.
 */
export class Net {
  private readonly prey: Prey;
  private readonly finder: GapFinder;
  private demands: Demand[] = [];
  private readonly known = new Map<string, Army>();
  /** By ply. */
  private readonly armies: Army[] = [];
  /** Pairs of a demand's index and a gap. Those of a ply run from its bound to the next. */
  private readonly endings: number[] = [];
  private readonly bounds = [0];

  constructor(
    private readonly position: Position,
    private readonly hunter: SideCode,
    private readonly needsCheck: boolean,
  ) {
    this.prey = new Prey(position, hunter ^ 1);
    this.finder = new GapFinder(new GuardTable(new Travel(position, hunter)));
  }

  /** Begins a search. Like the two below, it returns whether the net may still close. */
  cast(hunterMoves: number, preyMoves: number): boolean {
    const { cells, directionsFrom } = this.position.tables;
    this.prey.look();
    this.known.clear();
    this.demands = cells.flatMap((king, end) => {
      const spare = this.prey.spareMoves(king, preyMoves);
      const field = directionsFrom[king] | (this.needsCheck ? CHECK : 0);
      return spare < 0 ? [] : this.prey.demandAt(end, field, spare);
    });
    this.armies[0] = this.muster(hunterMoves);
    let top = 0;
    for (const demand of this.demands.keys())
      top = this.addEndings(top, this.armies[0], demand, preyMoves);
    this.bounds[1] = top;
    return top > 0;
  }

  /** After the move that led to `ply`, if the hunters are as they were. */
  keep(ply: number, preyMoves: number): boolean {
    const { endings, bounds, prey } = this;
    const { cells } = this.position.tables;
    this.armies[ply] = this.armies[ply - 1];
    prey.look();
    let top = bounds[ply];
    for (let index = bounds[ply - 1]; index < bounds[ply]; index += 2) {
      const king = cells[this.demands[endings[index]].end];
      const spare = prey.spareMoves(king, preyMoves);
      if (spare < 0 || !prey.canFill(king, endings[index + 1], spare)) continue;
      endings[top++] = endings[index];
      endings[top++] = endings[index + 1];
    }
    bounds[ply + 1] = top;
    return top > bounds[ply];
  }

  /** After the move that led to `ply`, if it moved or took a hunter. `change` tells such changes apart. */
  mend(ply: number, change: number, hunterMoves: number, preyMoves: number): boolean {
    const { endings, bounds } = this;
    const before = this.armies[ply - 1];
    let army = before.next?.get(change);
    if (!army) {
      army = this.muster(hunterMoves);
      before.next ??= new Map();
      if (this.known.size < MOST_ARMIES) before.next.set(change, army);
    }
    this.armies[ply] = army;
    this.prey.look();
    let top = bounds[ply];
    for (let index = bounds[ply - 1], last = -1; index < bounds[ply]; index += 2) {
      if (endings[index] !== last) top = this.addEndings(top, army, endings[index], preyMoves);
      last = endings[index];
    }
    bounds[ply + 1] = top;
    return top > bounds[ply];
  }

  private muster(moves: number): Army {
    const men: Man[] = [];
    listMen(this.position, this.hunter, men);
    const key = String.fromCharCode(moves, ...men.toSorted((a, b) => a - b));
    const army = this.known.get(key) ?? { men, moves, gaps: [], next: undefined };
    if (this.known.size < MOST_ARMIES) this.known.set(key, army);
    return army;
  }

  private addEndings(start: number, army: Army, index: number, preyMoves: number): number {
    const { endings, prey } = this;
    const demand = this.demands[index];
    const king = this.position.tables.cells[demand.end];
    const spare = prey.spareMoves(king, preyMoves);
    if (spare < 0) return start;
    army.gaps[index] ??= this.finder.find(army.men, army.moves, demand);
    let top = start;
    for (const gap of army.gaps[index]) {
      if (!prey.canFill(king, gap, spare)) continue;
      endings[top++] = index;
      endings[top++] = gap;
    }
    return top;
  }
}
