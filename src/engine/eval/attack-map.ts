import { CELL_SPAN, type Cell, NO_CELL } from '../../rules/cell.ts';
import { ANY_LINE, DIRECTIONS, firstOf } from '../../rules/geometry.ts';
import { EMPTY, type RoleCode, roleOf, type SideCode } from '../../rules/piece.ts';
import type { Placement } from '../../rules/placement.ts';

/** An entry of the map is a bit for each attacking role, below a count of the attackers. */
const ONE_ATTACKER = 256;

export function attackerCount(entry: number): number {
  return entry >> 8;
}

export function roleBit(role: RoleCode): number {
  return 1 << (role - 1);
}

/** Which officers attack or defend each cell. Pawns are in `pawnCover`; kings are left out. */
export class AttackMap {
  /** By `2 * cell + side`, so that one short run of memory holds both sides. */
  private readonly entries = new Uint16Array(2 * CELL_SPAN);

  at(cell: Cell, side: SideCode): number {
    return this.entries[2 * cell + side];
  }

  /** Border cells are written too, but what they hold is never used. */
  clear({ tables: { cells } }: Placement): void {
    this.entries.fill(0, 2 * cells[0], 2 * cells[cells.length - 1] + 2);
  }

  /** Marks the attacks of the officer on `from`, and counts its empty targets that no enemy pawn attacks. */
  mark({ board, pawnCover, tables }: Placement, from: Cell, side: SideCode): number {
    const { entries } = this;
    const role = roleOf(board[from]);
    const bit = roleBit(role);
    const enemyCover = (side ^ 1) * CELL_SPAN;
    let mobility = 0;
    // A cell that it both leaps and slides to counts twice, which does an estimate no harm.
    if (tables.movement[role] > ANY_LINE) {
      const { leapTargets } = tables;
      let leap = tables.leapStarts[role * CELL_SPAN + from];
      for (let to = leapTargets[leap]; to !== NO_CELL; to = leapTargets[++leap]) {
        entries[2 * to + side] = (entries[2 * to + side] | bit) + ONE_ATTACKER;
        mobility += isZero(board[to] | pawnCover[enemyCover + to]);
      }
    }
    for (
      let lines = tables.slides[role] & tables.directionsFrom[from];
      lines !== 0;
      lines &= lines - 1
    ) {
      const step = DIRECTIONS[firstOf(lines)];
      let to = from;
      let target: number;
      do {
        to += step;
        target = board[to];
        entries[2 * to + side] = (entries[2 * to + side] | bit) + ONE_ATTACKER;
        mobility += isZero(target | pawnCover[enemyCover + to]);
      } while (target === EMPTY);
    }
    return mobility;
  }
}

/** 1 for 0 and 0 for a positive number, without the branch that would be mispredicted. */
function isZero(value: number): number {
  return (value - 1) >>> 31;
}
