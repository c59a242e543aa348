import { CHECK, type Field, type Guards, type GuardTable, sizeOf } from './guards.ts';
import type { Man } from './travel.ts';

/** What is asked of the hunters around one cell on which the king might end. */
export interface Demand {
  /** The number of that cell. */
  readonly end: number;
  /** The field, with `CHECK` unless the goal is stalemate. */
  readonly field: Field;
  /** The cells that the king's own men could fill in time, and those that they fill already. */
  readonly fillable: Field;
  readonly filled: Field;
  /** How many more they could fill. */
  readonly room: number;
}

/** Beyond these, finding the gaps exactly costs more than it saves. */
const MOST_GAPS = 48;
const MOST_STEPS = 20_000;

/**
 * Shares some moves among the hunters, in every way that leaves no more of the king's field open than
 * his own men might fill. What is left open is a gap.
 */
export class GapFinder {
  private readonly guards: (readonly Guards[])[] = [];
  /** By `row * man + moves`, for that man and those after it: all that they might guard, and how much at once. */
  private readonly unions: Field[] = [];
  private readonly sizes: number[] = [];
  private row = 0;
  private menCount = 0;
  private demand!: Demand;
  private gaps: Field[] = [];
  private steps = 0;

  constructor(private readonly table: GuardTable) {}

  /** Every gap that they could really leave includes one of these. */
  find(men: readonly Man[], moves: number, demand: Demand): Field[] {
    const { guards, unions, sizes } = this;
    const row = moves + 1;
    for (let index = 0; index < row * (men.length + 1); index++) unions[index] = sizes[index] = 0;
    for (let man = men.length - 1; man >= 0; man--) {
      const own = this.table.guardsOf(men[man], demand.end, moves);
      const here = row * man;
      guards[man] = own;
      for (let spent = 0; spent <= moves; spent++) {
        unions[here + spent] = own[spent].union | unions[here + row + spent];
        for (let mine = 0; mine <= spent; mine++)
          sizes[here + spent] = Math.max(
            sizes[here + spent],
            own[mine].most + sizes[here + row + spent - mine],
          );
      }
    }
    this.row = row;
    this.menCount = men.length;
    this.demand = demand;
    this.gaps = [];
    this.steps = 0;
    this.share(demand.field, 0, moves);
    return this.steps > MOST_STEPS ? [demand.field & ~unions[moves] & ~CHECK] : this.gaps;
  }

  private share(open: Field, man: number, moves: number): void {
    const { fillable, filled, room } = this.demand;
    const index = this.row * man + moves;
    const left = open & ~this.unions[index];
    const size = this.sizes[index];
    if ((left & ~fillable) !== 0 || sizeOf(left & ~filled) > room) return;
    if (sizeOf(open & ~filled) - size > room || sizeOf(open & ~fillable) > size) return;
    for (const gap of this.gaps) if ((gap & ~left) === 0) return;
    if (man === this.menCount) {
      this.add(open);
      return;
    }
    for (let spent = 0; spent <= moves; spent++) {
      const { choices } = this.guards[man][spent];
      for (let choice = 0; choice < choices.length && ++this.steps <= MOST_STEPS; choice++)
        this.share(open & ~choices[choice], man + 1, moves - spent);
    }
  }

  private add(gap: Field): void {
    this.gaps = this.gaps.filter((other) => (gap & ~other) !== 0);
    if (this.gaps.push(gap) > MOST_GAPS) this.gaps = [this.gaps.reduce((a, b) => a & b)];
  }
}
