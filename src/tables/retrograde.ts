import { TriagonalError } from '../notation/error.ts';
import { BLACK, type SideCode, WHITE } from '../rules/piece.ts';
import { Arrangement } from './arrangement.ts';
import { type Code, DRAW, ILLEGAL, isLoss, isWin, MATED, MAX_CODE, movesOf } from './codes.ts';
import { Conversions, NO_CONVERSION } from './conversions.ts';
import { KING_COUNT, type Layout, NO_INDEX } from './layout.ts';
import { hasPawn, type Material } from './material.ts';
import type { Table } from './table.ts';

const BOTH_SIDES = [WHITE, BLACK];
/** Marks a position that has a move to one newly won for the opponent, until it is examined. */
const SUSPECT = 254;
/** The share of the time that the two passes over every position take, where most are won. */
const PASS_SHARE = 0.1;
const STEPS_BETWEEN_REPORTS = 0x10000;

// What a man's moves come to, other than a code.
const NO_MOVES = 0;
const ESCAPES = -1;

/**
 * Works back from the mates, a ply at a time. Whatever leads to a lost position is won; whatever
 * leads to a won one is lost if all its other moves do too. What is never reached is drawn.
 */
export class Retrograde {
  readonly codes: Uint8Array[];
  protected readonly men: Arrangement;
  /** By side: the men whose moves are worked back from. */
  protected movers: readonly ArrayLike<number>[];
  private readonly conversions: Conversions;
  /** By side and code: 1 if a position may have it, which saves most scans. */
  private readonly inUse = BOTH_SIDES.map(() => new Uint8Array(ILLEGAL));
  private highest: Code = DRAW;
  private retracted = 0;

  constructor(
    protected readonly layout: Layout,
    tableOf: (material: Material) => Table,
    private readonly onProgress: (share: number) => void,
  ) {
    this.codes = BOTH_SIDES.map(() => new Uint8Array(layout.size));
    this.men = new Arrangement(layout);
    this.movers = this.men.armies;
    this.conversions = new Conversions(layout, this.men, tableOf);
  }

  run(): void {
    this.inBlocks(0, (start, end) => this.markIllegal(start, end));
    this.inBlocks(PASS_SHARE, (start, end) => this.seed(start, end));
    for (let code = MATED; code <= this.highest; code++) {
      for (const side of BOTH_SIDES) {
        if (this.inUse[side][code] === 0) continue;
        this.retractAll(side, code);
        if (isWin(code)) this.examineSuspects(side ^ 1, code);
      }
    }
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
    const { men, codes } = this;
    for (let index = start; index < end; index++) {
      men.setUp(index);
      const isPossible = men.isPossible();
      if (!isPossible || men.isInCheck(BLACK)) codes[WHITE][index] = ILLEGAL;
      if (!isPossible || men.isInCheck(WHITE)) codes[BLACK][index] = ILLEGAL;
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
        this.enter(side, index, wins ? conversion : this.lossOf(side, index, DRAW));
      }
    }
  }

  private retractAll(side: SideCode, code: Code): void {
    const codes = this.codes[side];
    const mark = isLoss(code) ? this.use(side ^ 1, code + 1) : SUSPECT;
    for (let index = codes.indexOf(code); index >= 0; index = codes.indexOf(code, index + 1)) {
      this.men.setUp(index);
      this.retract(side ^ 1, index, mark);
      if (++this.retracted % STEPS_BETWEEN_REPORTS === 0) this.reportRetractions();
    }
  }

  /** Few endings have more than one decided position for each index. */
  private reportRetractions(): void {
    const share = Math.min(1, this.retracted / this.layout.size);
    this.onProgress(2 * PASS_SHARE + (1 - 2 * PASS_SHARE) * share);
  }

  /** Marks every position from which `mover` reaches this one. */
  private retract(mover: SideCode, index: number, mark: Code): void {
    const { routes, spots, occupied } = this.men;
    const codes = this.codes[mover];
    const army = this.movers[mover];
    for (let slot = 0; slot < army.length; slot++) {
      const man = army[slot];
      const { starts, targets, runEnds } = routes[man].back;
      const here = spots[man];
      const stride = this.layout.strides[man];
      for (let step = starts[here], end = starts[here + 1]; step < end; ) {
        const from = targets[step];
        if (occupied[from] !== 0) {
          step = runEnds[step];
          continue;
        }
        step++;
        if (man < KING_COUNT) this.markKingOn(mover, from, mark);
        else improve(codes, index + Math.imul(from - here, stride), mark);
      }
      spots[man] = here;
    }
  }

  /** Kings on an axis leave a position in the table several times, and each copy is marked. */
  private markKingOn(mover: SideCode, from: number, mark: Code): void {
    const { layout } = this;
    const { spots } = this.men;
    const { classes, turnStarts, turns } = layout.pairs;
    spots[mover] = from;
    const pair = layout.pairOf(spots);
    for (let entry = turnStarts[pair]; entry < turnStarts[pair + 1]; entry++)
      improve(this.codes[mover], layout.indexUnder(turns[entry], classes[pair], spots), mark);
  }

  private examineSuspects(side: SideCode, settled: Code): void {
    const codes = this.codes[side];
    for (let at = codes.indexOf(SUSPECT); at >= 0; at = codes.indexOf(SUSPECT, at + 1)) {
      this.men.setUp(at);
      this.enter(side, at, this.lossOf(side, at, settled));
    }
  }

  /** The position's code if every move is known to lose, by codes up to `settled`; else `DRAW`. */
  private lossOf(side: SideCode, index: number, settled: Code): Code {
    const army = this.movers[side];
    let longest = NO_MOVES;
    for (let slot = 0; slot < army.length; slot++) {
      const resistance = this.resistanceOf(side, army[slot], index, settled);
      if (resistance === ESCAPES) return DRAW;
      longest = Math.max(longest, resistance);
    }
    const conversion = this.conversionOf(side, index);
    if (conversion === DRAW) return DRAW;
    if (longest !== NO_MOVES || conversion !== NO_CONVERSION)
      return Math.max(longest + 1, conversion);
    return this.men.isInCheck(side) ? MATED : DRAW;
  }

  /** The highest code that a man's quiet moves lead to, unless one of them `ESCAPES`. */
  private resistanceOf(side: SideCode, man: number, index: number, settled: Code): number {
    const { layout } = this;
    const { routes, spots, occupied } = this.men;
    const { starts, targets, runEnds } = routes[man].onward;
    const replies = this.codes[side ^ 1];
    const here = spots[man];
    const stride = layout.strides[man];
    let longest = NO_MOVES;
    for (let step = starts[here], end = starts[here + 1]; step < end && longest !== ESCAPES; ) {
      const to = targets[step];
      if (occupied[to] !== 0) {
        step = runEnds[step];
        continue;
      }
      step++;
      spots[man] = to;
      const next = man < KING_COUNT ? layout.indexOf(spots) : index + Math.imul(to - here, stride);
      const reply = next === NO_INDEX ? ILLEGAL : replies[next];
      if (reply === ILLEGAL) continue;
      longest = isWin(reply) && reply <= settled ? Math.max(longest, reply) : ESCAPES;
    }
    spots[man] = here;
    return longest;
  }

  private enter(side: SideCode, index: number, code: Code): void {
    this.codes[side][index] = code === DRAW ? DRAW : this.use(side, code);
  }

  private use(side: SideCode, code: Code): Code {
    if (code > MAX_CODE) {
      const limit = movesOf(MAX_CODE);
      const message = `This ending has mates of more than ${limit} moves, which no table holds`;
      throw new TriagonalError('limit-exceeded', message, { limit });
    }
    this.inUse[side][code] = 1;
    this.highest = Math.max(this.highest, code);
    return code;
  }
}

/** Only an open position or a slower win is ever changed, since `SUSPECT` is above every value. */
function improve(codes: Uint8Array, index: number, mark: Code): void {
  const known = codes[index];
  if (known === DRAW || (known > mark && known !== ILLEGAL)) codes[index] = mark;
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
