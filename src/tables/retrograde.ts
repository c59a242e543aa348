import { TriagonalError } from '../notation/error.ts';
import { BLACK, type SideCode, WHITE } from '../rules/piece.ts';
import { Arrangement } from './arrangement.ts';
import { type Code, DRAW, ILLEGAL, isLoss, isWin, MATED, MAX_CODE, movesOf } from './codes.ts';
import { Conversions, NO_CONVERSION } from './conversions.ts';
import { KingSteps } from './king-steps.ts';
import type { Layout } from './layout.ts';
import { hasPawn, type Material } from './material.ts';
import type { Table } from './table.ts';

const BOTH_SIDES = [WHITE, BLACK];
/** Marks a position that has a move to one newly won for the opponent, until it is examined. */
const SUSPECT = 254;
/** The share of the time that the two passes over every position take, where most are won. */
const PASS_SHARE = 0.1;
const STEPS_BETWEEN_REPORTS = 0x10000;

/** Working back from a position costs about as much as examining so many, which mostly ends early. */
const EXAMINED_PER_RETRACTION = { forWin: 2, forLoss: 6 };

// What a side's moves come to, other than a code.
const NO_MOVES = 0;
const FOUND = -1;

/**
 * Works back from the mates, a ply at a time. Whatever leads to a lost position is won; whatever
 * leads to a won one is lost if all its other moves do too. What is never reached is drawn.
 * Once a ply has decided about as many positions as are still open, it is quicker to ask those.
 */
export class Retrograde {
  readonly codes: Uint8Array[];
  protected readonly men: Arrangement;
  /** By side: the men whose moves are worked back from, the king last. */
  protected movers: readonly ArrayLike<number>[];
  private readonly conversions: Conversions;
  private readonly kingSteps: KingSteps;
  /** By side and code: how many positions have it. */
  private readonly tallies = BOTH_SIDES.map(() => new Int32Array(ILLEGAL + 1));
  /** By code: 1 if a move to it ends the examination of a position. */
  private readonly sought = new Uint8Array(ILLEGAL + 1).fill(1, DRAW, ILLEGAL);
  private highest: Code = DRAW;
  private visited = 0;

  constructor(
    protected readonly layout: Layout,
    tableOf: (material: Material) => Table,
    private readonly onProgress: (share: number) => void,
  ) {
    this.codes = BOTH_SIDES.map(() => new Uint8Array(layout.size));
    for (const tally of this.tallies) tally[DRAW] = layout.size;
    this.men = new Arrangement(layout);
    this.movers = this.men.armies;
    this.kingSteps = new KingSteps(layout);
    this.conversions = new Conversions(layout, this.men, tableOf);
  }

  run(): void {
    this.inBlocks(0, (start, end) => this.markIllegal(start, end));
    this.inBlocks(PASS_SHARE, (start, end) => this.seed(start, end));
    for (let code = MATED; code <= this.highest; code++)
      for (const side of BOTH_SIDES)
        if (this.tallies[side][code] > 0) this.workBackFrom(side, code);
  }

  /** What the best of the other moves is worth, in the position that is set up. */
  protected conversionOf(side: SideCode, _index: number): Code {
    return this.conversions.bestFor(side);
  }

  private inBlocks(shareDone: number, pass: (start: number, end: number) => void): void {
    const { size } = this.layout;
    for (let start = 0; start < size; start += STEPS_BETWEEN_REPORTS) {
      pass(start, Math.min(size, start + STEPS_BETWEEN_REPORTS));
      this.onProgress(shareDone + (PASS_SHARE * start) / size);
    }
  }

  /** From here on, a move or a retraction is legal if the entry that it leads to is. */
  private markIllegal(start: number, end: number): void {
    const { men } = this;
    for (let index = start; index < end; index++) {
      men.setUp(index);
      const isPossible = men.isPossible();
      if (!isPossible || men.isInCheck(BLACK)) this.enter(WHITE, index, ILLEGAL);
      if (!isPossible || men.isInCheck(WHITE)) this.enter(BLACK, index, ILLEGAL);
    }
  }

  /** Enters the mates, and what other tables decide. A quicker win may yet replace such a one. */
  private seed(start: number, end: number): void {
    for (const side of BOTH_SIDES) {
      const facesBareKing = this.men.armies[side ^ 1].length === 1;
      if (facesBareKing && !hasPawn(this.layout.material)) continue;
      const codes = this.codes[side];
      for (let index = start; index < end; index++) {
        if (codes[index] === ILLEGAL) continue;
        this.men.setUp(index);
        const conversion = this.conversionOf(side, index);
        if (conversion === DRAW) continue;
        const wins = conversion !== NO_CONVERSION && isWin(conversion);
        this.decide(side, index, wins ? conversion : this.lossOf(side, index));
      }
    }
  }

  /** Decides the positions that have a move to one of `side` with `code`. */
  private workBackFrom(side: SideCode, code: Code): void {
    const mover = side ^ 1;
    const { forWin, forLoss } = EXAMINED_PER_RETRACTION;
    const asksAll =
      this.tallies[mover][DRAW] < this.tallies[side][code] * (isLoss(code) ? forWin : forLoss);
    if (isLoss(code)) {
      this.admit(code + 1);
      if (asksAll) this.findWins(mover, code);
      else this.retractAll(side, code, code + 1);
    } else {
      if (!asksAll) this.retractAll(side, code, SUSPECT);
      this.findLosses(mover, asksAll ? DRAW : SUSPECT, code);
    }
  }

  private retractAll(side: SideCode, code: Code, mark: Code): void {
    const codes = this.codes[side];
    for (let index = codes.indexOf(code); index >= 0; index = codes.indexOf(code, index + 1)) {
      this.visit(index);
      this.retract(side ^ 1, index, mark);
    }
  }

  private findWins(side: SideCode, loss: Code): void {
    const codes = this.codes[side];
    this.sought.fill(0)[loss] = 1;
    for (let index = 0; index < codes.length; index++) {
      if (!improves(loss + 1, codes[index])) continue;
      this.visit(index);
      if (this.longestReply(side, index) === FOUND) this.enter(side, index, loss + 1);
    }
  }

  /** Among the positions that have `mark`, by the opponent's wins up to `settled`. */
  private findLosses(side: SideCode, mark: Code, settled: Code): void {
    const codes = this.codes[side];
    for (let reply = DRAW; reply < ILLEGAL; reply++)
      this.sought[reply] = Number(!isWin(reply) || reply > settled);
    for (let index = 0; index < codes.length; index++) {
      if (codes[index] !== mark) continue;
      this.visit(index);
      this.decide(side, index, this.lossOf(side, index));
    }
  }

  /** Sets a position up. How many visits are needed is not known, so the share only nears 1. */
  private visit(index: number): void {
    this.men.setUp(index);
    if (++this.visited % STEPS_BETWEEN_REPORTS !== 0) return;
    const share = 1 - Math.exp(-this.visited / (2 * this.layout.size));
    this.onProgress(2 * PASS_SHARE + (1 - 2 * PASS_SHARE) * share);
  }

  /** Marks every position from which `mover` reaches this one. */
  private retract(mover: SideCode, index: number, mark: Code): void {
    const { kingSteps } = this;
    const { routes, spots, occupied } = this.men;
    const army = this.movers[mover];
    for (let slot = 0; slot < army.length - 1; slot++) {
      const man = army[slot];
      const { starts, targets, runEnds } = routes[man].back;
      const here = spots[man];
      const stride = this.layout.strides[man];
      for (let step = starts[here], end = starts[here + 1]; step < end; ) {
        const from = targets[step];
        step = occupied[from] === 0 ? step + 1 : runEnds[step];
        if (occupied[from] === 0) this.improve(mover, index + Math.imul(from - here, stride), mark);
      }
    }
    for (let step = kingSteps.from(mover, index, spots) - 1; step >= 0; step--)
      if (occupied[kingSteps.targets[step]] === 0)
        this.improve(mover, kingSteps.indexAfter(step, spots), mark);
  }

  /** The position's code if every move is known to lose, which none that is `sought` does; else `DRAW`. */
  private lossOf(side: SideCode, index: number): Code {
    const longest = this.longestReply(side, index);
    if (longest === FOUND) return DRAW;
    const conversion = this.conversionOf(side, index);
    if (conversion === DRAW) return DRAW;
    if (longest !== NO_MOVES || conversion !== NO_CONVERSION)
      return Math.max(longest + 1, conversion);
    return this.men.isInCheck(side) ? MATED : DRAW;
  }

  /** The highest code that the quiet moves lead to, unless one that is `sought` is `FOUND`. */
  private longestReply(side: SideCode, index: number): number {
    const { layout, sought, kingSteps } = this;
    const { routes, spots, occupied } = this.men;
    const replies = this.codes[side ^ 1];
    const army = this.movers[side];
    let longest = NO_MOVES;
    for (let slot = 0; slot < army.length - 1; slot++) {
      const man = army[slot];
      const { starts, targets, runEnds } = routes[man].onward;
      const here = spots[man];
      const stride = layout.strides[man];
      for (let step = starts[here], end = starts[here + 1]; step < end; ) {
        const to = targets[step];
        step = occupied[to] === 0 ? step + 1 : runEnds[step];
        if (occupied[to] !== 0) continue;
        const reply = replies[index + Math.imul(to - here, stride)];
        if (sought[reply] !== 0) return FOUND;
        if (reply > longest && reply !== ILLEGAL) longest = reply;
      }
    }
    for (let step = kingSteps.from(side, index, spots) - 1; step >= 0; step--) {
      if (occupied[kingSteps.targets[step]] !== 0) continue;
      const reply = replies[kingSteps.indexAfter(step, spots)];
      if (sought[reply] !== 0) return FOUND;
      if (reply > longest && reply !== ILLEGAL) longest = reply;
    }
    return longest;
  }

  private improve(side: SideCode, index: number, mark: Code): void {
    if (improves(mark, this.codes[side][index])) this.enter(side, index, mark);
  }

  private enter(side: SideCode, index: number, code: Code): void {
    this.tallies[side][this.codes[side][index]]--;
    this.tallies[side][code]++;
    this.codes[side][index] = code;
  }

  private decide(side: SideCode, index: number, code: Code): void {
    this.admit(code);
    this.enter(side, index, code);
  }

  private admit(code: Code): void {
    if (code > MAX_CODE) {
      const limit = movesOf(MAX_CODE);
      const message = `This ending has mates of more than ${limit} moves, which no table holds`;
      throw new TriagonalError('limit-exceeded', message, { limit });
    }
    this.highest = Math.max(this.highest, code);
  }
}

/** Only an open position or a slower win is ever changed, since `SUSPECT` is above every value. */
function improves(mark: Code, known: Code): boolean {
  return known === DRAW || (known > mark && known !== ILLEGAL);
}

/** `tableOf` gives the tables that a capture or a promotion leads to. */
export function buildTable(
  layout: Layout,
  tableOf: (material: Material) => Table,
  onProgress: (share: number) => void = () => undefined,
): Table {
  const retrograde = new Retrograde(layout, tableOf, onProgress);
  retrograde.run();
  return { layout, codes: retrograde.codes };
}
