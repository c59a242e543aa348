import { CELL_SPAN, type Cell, cellAt, coordinatesIn, MAX_BOARD_SIZE } from '../../rules/cell.ts';
import type { RoleCode } from '../../rules/piece.ts';

/** A role on a cell, as one small number. The places on a cell follow each other. */
export type Place = number;

const CELLS = Uint16Array.from(
  coordinatesIn({ files: MAX_BOARD_SIZE, ranks: MAX_BOARD_SIZE, levels: MAX_BOARD_SIZE }),
  cellAt,
);
const FIRST_PLACES = new Uint16Array(CELL_SPAN);
for (const [index, cell] of CELLS.entries()) FIRST_PLACES[cell] = index << 3;

export function placeOf(role: RoleCode, cell: Cell): Place {
  return FIRST_PLACES[cell] + role - 1;
}

export function roleAt(place: Place): RoleCode {
  return (place & 7) + 1;
}

export function cellOf(place: Place): Cell {
  return CELLS[place >> 3];
}

export const UNREACHABLE = 99;

/** Where a man can go from one place. */
export class Reach {
  /** The nearest first. */
  readonly places: Place[] = [];
  /** By place: the fewest moves that take him there. */
  readonly moves: Uint8Array;
  private readonly movesByCell: Uint8Array;

  /** `span` is the length of a table that is indexed by place. */
  constructor(starts: Place[], span: number, stepsFrom: (place: Place) => readonly Place[]) {
    this.moves = new Uint8Array(span).fill(UNREACHABLE);
    this.movesByCell = this.moves.slice(0, span >> 3);
    for (const place of starts) this.add(place, 0);
    const { places, moves } = this;
    for (const place of places)
      for (const step of stepsFrom(place))
        if (moves[step] === UNREACHABLE) this.add(step, moves[place] + 1);
  }

  /** In whatever role. */
  movesTo(cell: Cell): number {
    return this.movesByCell[FIRST_PLACES[cell] >> 3];
  }

  private add(place: Place, moves: number): void {
    this.places.push(place);
    this.moves[place] = moves;
    this.movesByCell[place >> 3] = Math.min(this.movesByCell[place >> 3], moves);
  }
}
