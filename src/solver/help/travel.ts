import { reaches } from '../../rules/attacks.ts';
import { CELL_SPAN, type Cell } from '../../rules/cell.ts';
import {
  BORDER,
  KING,
  PAWN,
  ROOK,
  type RoleCode,
  roleOf,
  type SideCode,
} from '../../rules/piece.ts';
import { listStart, officerList, pawnList } from '../../rules/placement.ts';
import type { Position } from '../../rules/position.ts';
import { type Castling, DOUBLE_STEPS, PROMOTES, type Tables } from '../../rules/tables.ts';

/** A role on a cell, as one number. */
export type Man = number;

export function manOf(role: RoleCode, cell: Cell): Man {
  return (role << 12) | cell;
}

export function roleOfMan(man: Man): RoleCode {
  return man >> 12;
}

export function cellOfMan(man: Man): Cell {
  return man & 0xfff;
}

export const MAN_SPAN = manOf(KING + 1, 0);
export const UNREACHABLE = 99;

/** Writes a side's men into `men`, the king first, and returns how many they are. */
export function listMen(position: Position, side: SideCode, men: Man[]): number {
  const { board, lists, listEnds } = position;
  let count = 0;
  men[count++] = manOf(KING, position.king(side));
  for (let list = officerList(side); list <= pawnList(side); list += pawnList(0))
    for (let slot = listStart(list); slot < listEnds[list]; slot++)
      men[count++] = manOf(roleOf(board[lists[slot]]), lists[slot]);
  return count;
}

/**
 * Where one side's men could go on an empty board, where pawns also capture at will. Other men only
 * ever take moves away, so no real position allows more. Filled as it is asked.
 */
export class Travel {
  readonly tables: Tables;
  private readonly castlings: readonly Castling[];
  private readonly steps: (Man[] | undefined)[] = new Array(MAN_SPAN);
  private readonly rings: (Man[][] | undefined)[] = new Array(MAN_SPAN);
  private readonly distances: (Uint8Array | undefined)[] = new Array(MAN_SPAN);
  /** By man: the last `stamp` at which a walk came by. */
  private readonly seen = new Int32Array(MAN_SPAN);
  private stamp = 0;

  constructor(
    { tables, castlingRights }: Position,
    readonly side: SideCode,
  ) {
    this.tables = tables;
    this.castlings = tables.castlings.filter((it) => it.side === side && castlingRights & it.bit);
  }

  /** What a man can first be after exactly `moves` moves. */
  ring(man: Man, moves: number): readonly Man[] {
    this.rings[man] ??= [this.startsOf(man)];
    const rings = this.rings[man];
    while (rings.length <= moves) rings.push(this.nextRing(rings));
    return rings[moves];
  }

  /** By cell: the fewest moves in which a man gets there. */
  distancesOf(man: Man): Uint8Array {
    this.distances[man] ??= this.measure(man);
    return this.distances[man];
  }

  private measure(man: Man): Uint8Array {
    const distances = new Uint8Array(CELL_SPAN).fill(UNREACHABLE);
    let left = this.tables.cells.length;
    for (let moves = 0; left > 0 && this.ring(man, moves).length > 0; moves++)
      for (const reached of this.ring(man, moves)) {
        if (distances[cellOfMan(reached)] !== UNREACHABLE) continue;
        distances[cellOfMan(reached)] = moves;
        left--;
      }
    return distances;
  }

  /** Castling counts as the king's move, so it brings the rook along for nothing. */
  private startsOf(man: Man): Man[] {
    const castlings = this.castlings.filter(({ rook }) => man === manOf(ROOK, rook));
    return [man, ...castlings.map(({ rookTo }) => manOf(ROOK, rookTo))];
  }

  private nextRing(rings: readonly Man[][]): Man[] {
    const { seen } = this;
    const stamp = ++this.stamp;
    for (const ring of rings) for (const man of ring) seen[man] = stamp;
    const next: Man[] = [];
    for (const man of rings[rings.length - 1]) {
      this.steps[man] ??= this.findSteps(roleOfMan(man), cellOfMan(man));
      for (const step of this.steps[man]) {
        if (seen[step] !== stamp) next.push(step);
        seen[step] = stamp;
      }
    }
    return next;
  }

  private findSteps(role: RoleCode, from: Cell): Man[] {
    const { tables } = this;
    const steps: Man[] = [];
    if (role !== PAWN) {
      for (const to of tables.cells)
        if (reaches(tables, role, from, to)) steps.push(manOf(role, to));
      for (const { king, kingTo } of this.castlings)
        if (role === KING && from === king) steps.push(manOf(KING, kingTo));
      return steps;
    }
    const { moves, captures, cellTraits } = tables.pawns[this.side];
    const doubleStep = cellTraits[from] & DOUBLE_STEPS ? [2 * moves[0]] : [];
    for (const step of [...moves, ...captures, ...doubleStep]) {
      const to = from + step;
      if (tables.emptyBoard[to] === BORDER) continue;
      for (const as of cellTraits[to] & PROMOTES ? tables.promotions : [PAWN])
        steps.push(manOf(as, to));
    }
    return steps;
  }
}
