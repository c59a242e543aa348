import { reaches, waysTo } from '../../rules/attacks.ts';
import type { Cell } from '../../rules/cell.ts';
import {
  DELTA_SPAN,
  DIRECTION_COUNT,
  DIRECTIONS,
  deltaOf,
  offsetsOf,
  type Relation,
} from '../../rules/geometry.ts';
import { EMPTY, KING, PAWN, ROOK, type RoleCode, type SideCode } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import { type Castling, DOUBLE_STEPS, PROMOTES, type Tables } from '../../rules/tables.ts';
import { cellOf, type Place, placeOf, Reach, roleAt, UNREACHABLE } from './places.ts';

/** Cells around a king: a bit for each of `DIRECTIONS`, and `CHECK` for the king's own. */
export type Field = number;
export const CHECK: Field = 1 << DIRECTION_COUNT;

/** A place, and the fewest moves to it if the last is a capture. */
export interface Strike {
  readonly place: Place;
  readonly moves: number;
}

/**
 * How one side's men move on an empty board, where pawns also capture at will. Other men only ever
 * take moves away, so no real position allows more. Filled as it is asked.
 */
export class Travel {
  /** The length of a table that is indexed by place. */
  readonly span: number;
  readonly mayCastle: boolean;
  /** By role. */
  private readonly offsets: (number[] | undefined)[] = [];
  private readonly steps: (Place[] | undefined)[];
  private readonly strikes: (Strike[] | undefined)[];
  private readonly firstStrikes: (Strike[] | undefined)[];
  private readonly reaches: (Reach | undefined)[];
  private readonly peacefulReaches: (Reach | undefined)[];
  /** By the delta from a pawn to the king. */
  private readonly pawnGuards = new Int32Array(DELTA_SPAN);

  constructor(
    private readonly tables: Tables,
    readonly side: SideCode,
    private readonly castlings: readonly Castling[],
  ) {
    this.span = placeOf(KING, Math.max(...tables.cells)) + 1;
    this.mayCastle = castlings.length > 0;
    this.steps = new Array(this.span);
    this.strikes = new Array(this.span);
    this.firstStrikes = new Array(this.span);
    this.reaches = new Array(this.span);
    this.peacefulReaches = new Array(this.span);
    for (const capture of tables.pawns[side].captures) {
      this.pawnGuards[deltaOf(0, capture)] |= CHECK;
      for (const [index, direction] of DIRECTIONS.entries())
        this.pawnGuards[deltaOf(0, capture - direction)] |= 1 << index;
    }
  }

  reachOf(place: Place): Reach {
    this.reaches[place] ??= new Reach(this.startsOf(place), this.span, (it) => this.stepsFrom(it));
    return this.reaches[place];
  }

  distance(from: Place, to: Place): number {
    if (this.reaches[from] || roleAt(from) === PAWN || this.mayCastle)
      return this.reachOf(from).moves[to];
    // The way back is as long, and far fewer places are gone to than left.
    return roleAt(from) === roleAt(to) ? this.reachOf(to).moves[from] : UNREACHABLE;
  }

  /** For a pawn that captures nothing. */
  peacefulReachOf(pawn: Place): Reach {
    this.peacefulReaches[pawn] ??= new Reach([pawn], this.span, (place) =>
      roleAt(place) === PAWN ? this.advancesFrom(cellOf(place)) : this.stepsFrom(place),
    );
    return this.peacefulReaches[pawn];
  }

  /** Where a man could capture, the nearest first. */
  strikesOf(place: Place): readonly Strike[] {
    this.strikes[place] ??= this.findStrikes(this.reachOf(place), (from) =>
      this.capturesFrom(from),
    );
    return this.strikes[place];
  }

  /** Where a pawn could make its first capture, before it has promoted. */
  firstStrikesOf(pawn: Place): readonly Strike[] {
    this.firstStrikes[pawn] ??= this.findStrikes(this.peacefulReachOf(pawn), (from) =>
      roleAt(from) === PAWN ? this.capturesFrom(from) : [],
    );
    return this.firstStrikes[pawn];
  }

  stepsFrom(place: Place): readonly Place[] {
    this.steps[place] ??=
      roleAt(place) === PAWN
        ? [...this.advancesFrom(cellOf(place)), ...this.capturesFrom(place)]
        : this.officerSteps(roleAt(place), cellOf(place));
    return this.steps[place];
  }

  /** The ways in which a man attacks a cell, for `isOpen`. A pawn's counts as a leap. */
  attackOn(place: Place, cell: Cell): Relation {
    const role = roleAt(place);
    return role === PAWN
      ? this.pawnGuards[deltaOf(cellOf(place), cell)] & CHECK
      : waysTo(this.tables.movement, role, cellOf(place), cell);
  }

  /** What he attacks of a king's field, also beyond the edge. */
  guardOf(place: Place, king: Cell): Field {
    const role = roleAt(place);
    const delta = deltaOf(cellOf(place), king);
    if (role === PAWN) return this.pawnGuards[delta];
    const flights = this.tables.neighboursInReach[role * DELTA_SPAN + delta];
    return reaches(this.tables, role, cellOf(place), king) ? flights | CHECK : flights;
  }

  private findStrikes(reach: Reach, capturesFrom: (from: Place) => readonly Place[]): Strike[] {
    const strikes: Strike[] = [];
    const isFound = new Uint8Array(this.span);
    for (const from of reach.places)
      for (const place of capturesFrom(from)) {
        if (!isFound[place]) strikes.push({ place, moves: reach.moves[from] + 1 });
        isFound[place] = 1;
      }
    return strikes;
  }

  private capturesFrom(place: Place): readonly Place[] {
    return roleAt(place) === PAWN
      ? this.pawnSteps(cellOf(place), this.tables.pawns[this.side].captures)
      : this.stepsFrom(place);
  }

  private isOnBoard(cell: Cell): boolean {
    return this.tables.emptyBoard[cell] === EMPTY;
  }

  /** Castling counts as the king's move, so it brings the rook along for nothing. */
  private startsOf(place: Place): Place[] {
    const castlings = this.castlings.filter(({ rook }) => place === placeOf(ROOK, rook));
    return [place, ...castlings.map(({ rookTo }) => placeOf(ROOK, rookTo))];
  }

  private officerSteps(role: RoleCode, from: Cell): Place[] {
    const steps: Place[] = [];
    this.offsets[role] ??= offsetsOf(this.tables.movement[role]);
    for (const offset of this.offsets[role])
      if (this.isOnBoard(from + offset)) steps.push(placeOf(role, from + offset));
    for (const { king, kingTo } of this.castlings)
      if (role === KING && from === king) steps.push(placeOf(KING, kingTo));
    return steps;
  }

  private advancesFrom(from: Cell): Place[] {
    const { moves, cellTraits } = this.tables.pawns[this.side];
    return this.pawnSteps(from, cellTraits[from] & DOUBLE_STEPS ? [...moves, 2 * moves[0]] : moves);
  }

  private pawnSteps(from: Cell, offsets: Iterable<number>): Place[] {
    const { pawns, promotions } = this.tables;
    const { cellTraits } = pawns[this.side];
    const steps: Place[] = [];
    for (const step of offsets) {
      const to = from + step;
      if (!this.isOnBoard(to)) continue;
      for (const as of cellTraits[to] & PROMOTES ? promotions : [PAWN]) steps.push(placeOf(as, to));
    }
    return steps;
  }
}

/** By the side and its castling rights. Twins, and the moves that are judged, use them again. */
const travels = new WeakMap<Tables, Travel[]>();

export function travelOf({ tables, castlingRights }: Position, side: SideCode): Travel {
  const castlings = tables.castlings.filter((it) => it.side === side && castlingRights & it.bit);
  const key = castlings.reduce((sum, { bit }) => sum + 2 * bit, side);
  const known = travels.get(tables) ?? [];
  travels.set(tables, known);
  known[key] ??= new Travel(tables, side, castlings);
  return known[key];
}
