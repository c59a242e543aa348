import { CELL_SPAN, type Cell, NO_CELL } from './cell.ts';
import {
  ANY_LINE,
  DELTA_SPAN,
  DIRECTIONS,
  deltaOf,
  directionsWhere,
  movementOf,
  offsetsOf,
  RELATION,
} from './geometry.ts';
import { EMPTY, encodeRole, KING, ROLE_SPAN } from './piece.ts';
import type { Variant } from './variant.ts';

/** How the roles of a rule set move, the pawn aside. */
export interface PieceTables {
  /** By role: the relations that it moves by. */
  readonly movement: Int32Array;
  /** By role: the set of directions that it slides along. */
  readonly slides: Int32Array;
  /** By `role * CELL_SPAN + cell`: where an officer's leaps from there start in `leapTargets`. */
  readonly leapStarts: Int32Array;
  /** Runs of cells, each ended by `NO_CELL`. */
  readonly leapTargets: Uint16Array;
  /**
   * By role and delta to a centre cell: which of the centre's neighbours the role attacks on an
   * empty board, one bit for each of `DIRECTIONS`.
   */
  readonly neighboursInReach: Int32Array;
}

export function buildPieceTables(
  variant: Variant,
  cells: readonly Cell[],
  emptyBoard: Uint8Array,
): PieceTables {
  const movement = new Int32Array(ROLE_SPAN);
  const slides = new Int32Array(ROLE_SPAN);
  const leapStarts = new Int32Array(ROLE_SPAN * CELL_SPAN);
  const leapTargets = [NO_CELL];
  const neighboursInReach = new Int32Array(ROLE_SPAN * DELTA_SPAN);

  for (const name of variant.roles) {
    const role = encodeRole(name);
    const kind = variant.pieces[name];
    movement[role] = movementOf(kind.slides, kind.leaps);
    slides[role] = directionsWhere(
      (step) => (RELATION[deltaOf(0, step)] & movement[role] & ANY_LINE) !== 0,
    );
    for (const offset of offsetsOf(movement[role])) {
      DIRECTIONS.forEach((direction, index) => {
        const delta = deltaOf(0, offset - direction);
        if (delta >= 0 && delta < DELTA_SPAN)
          neighboursInReach[role * DELTA_SPAN + delta] |= 1 << index;
      });
    }
    if (role === KING || kind.leaps.length === 0) continue;
    const leaps = offsetsOf(movement[role] & ~ANY_LINE);
    for (const from of cells) {
      leapStarts[role * CELL_SPAN + from] = leapTargets.length;
      const targets = leaps.map((leap) => from + leap).filter((to) => emptyBoard[to] === EMPTY);
      leapTargets.push(...targets, NO_CELL);
    }
  }
  return {
    movement,
    slides,
    leapStarts,
    leapTargets: Uint16Array.from(leapTargets),
    neighboursInReach,
  };
}
