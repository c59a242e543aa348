import { reaches } from '../../rules/attacks.ts';
import type { Cell } from '../../rules/cell.ts';
import {
  areNeighbours,
  DELTA_SPAN,
  DIRECTION_COUNT,
  DIRECTIONS,
  deltaOf,
} from '../../rules/geometry.ts';
import { KING, PAWN } from '../../rules/piece.ts';
import { cellOfMan, MAN_SPAN, type Man, roleOfMan, type Travel } from './travel.ts';

/** Cells around a king: a bit for each of `DIRECTIONS`, and `CHECK` for the king's own. */
export type Field = number;
export const CHECK: Field = 1 << DIRECTION_COUNT;

export function sizeOf(field: Field): number {
  const pairs = field - ((field >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** What a man can guard of a king's field in some number of moves. */
export interface Guards {
  /** One for each place that it needs all those moves for, but none that a cheaper or wider one includes. */
  readonly choices: readonly Field[];
  /** Of the choices for this many moves or fewer: all together, and the size of the largest. */
  readonly union: Field;
  readonly most: number;
}

const CANNOT_STAND = -1;

function includesAny(fields: readonly Field[], field: Field): boolean {
  for (let index = 0; index < fields.length; index++)
    if ((field & ~fields[index]) === 0) return true;
  return false;
}

/** What the men of a `Travel` could guard. Filled as it is asked. */
export class GuardTable {
  /** By the man, the number of the king's cell and the moves. */
  private readonly known: (Guards[] | undefined)[][] = new Array(MAN_SPAN);
  /** By the delta from a pawn to the king. */
  private readonly pawnFields = new Int32Array(DELTA_SPAN);

  constructor(private readonly travel: Travel) {
    for (const capture of travel.tables.pawns[travel.side].captures) {
      this.pawnFields[deltaOf(0, capture)] |= CHECK;
      for (const [index, direction] of DIRECTIONS.entries())
        this.pawnFields[deltaOf(0, capture - direction)] |= 1 << index;
    }
  }

  /** By the moves that it makes, up to `moves` at least, with the enemy king on the cell numbered `end`. */
  guardsOf(man: Man, end: number, moves: number): readonly Guards[] {
    this.known[man] ??= new Array(this.travel.tables.cells.length);
    const row = this.known[man];
    row[end] ??= [];
    const guards = row[end];
    while (guards.length <= moves)
      guards.push(this.next(man, this.travel.tables.cells[end], guards));
    return guards;
  }

  private next(man: Man, king: Cell, cheaper: readonly Guards[]): Guards {
    const choices: Field[] = [];
    let { union, most } = cheaper[cheaper.length - 1] ?? { union: 0, most: 0 };
    places: for (const place of this.travel.ring(man, cheaper.length)) {
      const field = this.fieldFrom(place, king);
      if (field === CANNOT_STAND || includesAny(choices, field)) continue;
      for (const guards of cheaper) if (includesAny(guards.choices, field)) continue places;
      let kept = 0;
      for (const other of choices) if ((other & ~field) !== 0) choices[kept++] = other;
      choices.length = kept;
      choices.push(field);
      union |= field;
      most = Math.max(most, sizeOf(field));
    }
    return { choices, union, most };
  }

  private fieldFrom(man: Man, king: Cell): Field {
    const { tables } = this.travel;
    const role = roleOfMan(man);
    const cell = cellOfMan(man);
    if (role === KING && (cell === king || areNeighbours(cell, king))) return CANNOT_STAND;
    // The king has taken it.
    if (cell === king) return 0;
    const delta = deltaOf(cell, king);
    const onBoard = tables.directionsFrom[king];
    if (role === PAWN) return this.pawnFields[delta] & (onBoard | CHECK);
    const flights = tables.neighboursInReach[role * DELTA_SPAN + delta] & onBoard;
    return reaches(tables, role, cell, king) ? flights | CHECK : flights;
  }
}
