import { CELL_SPAN, type Cell } from '../../rules/cell.ts';
import {
  DIRECTIONS,
  END_DIRECTION,
  FIRST_DIRECTION,
  LEAP_COUNT,
  LEAPS,
} from '../../rules/geometry.ts';
import { EMPTY, KNIGHT, type RoleCode, roleOf, type SideCode } from '../../rules/piece.ts';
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

  /** Border cells are written but never read, so they are left as they are. */
  clear({ tables: { cells } }: Placement): void {
    this.entries.fill(0, 2 * cells[0], 2 * cells[cells.length - 1] + 2);
  }

  /** Marks the attacks of the officer on `from`, and counts its empty targets that no enemy pawn attacks. */
  mark({ board, pawnCover }: Placement, from: Cell, side: SideCode): number {
    const { entries } = this;
    const role = roleOf(board[from]);
    const bit = roleBit(role);
    const enemyCover = (side ^ 1) * CELL_SPAN;
    let mobility = 0;
    if (role === KNIGHT) {
      for (let leap = 0; leap < LEAP_COUNT; leap++) {
        const to = from + LEAPS[leap];
        entries[2 * to + side] = (entries[2 * to + side] | bit) + ONE_ATTACKER;
        mobility += isZero(board[to] | pawnCover[enemyCover + to]);
      }
      return mobility;
    }
    const endDirection = END_DIRECTION[role];
    for (let direction = FIRST_DIRECTION[role]; direction < endDirection; direction++) {
      const step = DIRECTIONS[direction];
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
