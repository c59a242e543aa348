import { CELL_SPAN, type Cell } from './cell.ts';
import {
  ANY_LINE,
  areNeighbours,
  DELTA_SPAN,
  DIRECTIONS,
  deltaOf,
  firstOf,
  LINE_STEP,
  RELATION,
  type Relation,
} from './geometry.ts';
import {
  EMPTY,
  KING,
  PAWN,
  type RoleCode,
  roleOf,
  type SideCode,
  sideBit,
  sideOf,
} from './piece.ts';
import { listStart, officerList, type Placement } from './placement.ts';
import type { Tables } from './tables.ts';

/** By which of its relations a role other than the pawn gets from one cell to another; 0 if by none. */
export function waysTo(movement: Int32Array, role: RoleCode, from: Cell, to: Cell): Relation {
  return RELATION[deltaOf(from, to)] & movement[role];
}

/** Whether a role other than the pawn would attack `to` from `from` on an empty board. */
export function reaches({ movement }: Tables, role: RoleCode, from: Cell, to: Cell): boolean {
  return waysTo(movement, role, from, to) !== 0;
}

/** Whether any of `ways` is open: a leap always is, also one that lies on a line. */
export function isOpen(board: Uint8Array, ways: Relation, from: Cell, to: Cell): boolean {
  return ways !== 0 && (ways > ANY_LINE || isPathClear(board, from, to));
}

/** Whether nothing stands between two cells on a line. */
export function isPathClear(board: Uint8Array, from: Cell, to: Cell): boolean {
  const step = LINE_STEP[deltaOf(from, to)];
  let cell = from + step;
  while (cell !== to && board[cell] === EMPTY) cell += step;
  return cell === to;
}

function isAttackedByOfficer(placement: Placement, cell: Cell, by: SideCode): boolean {
  const { board, lists } = placement;
  const { movement } = placement.tables;
  const end = placement.listEnds[officerList(by)];
  for (let slot = listStart(officerList(by)); slot < end; slot++) {
    const from = lists[slot];
    if (isOpen(board, waysTo(movement, roleOf(board[from]), from, cell), from, cell)) return true;
  }
  return false;
}

export function isAttacked(placement: Placement, cell: Cell, by: SideCode): boolean {
  return (
    placement.pawnCover[by * CELL_SPAN + cell] !== 0 ||
    isAttackedByOfficer(placement, cell, by) ||
    areNeighbours(placement.king(by), cell)
  );
}

/**
 * Of the neighbours of `centre` in `candidates` (a bit for each direction), those that the
 * officers and king of `by` leave unattacked.
 */
export function unattackedNeighbours(
  placement: Placement,
  centre: Cell,
  candidates: number,
  by: SideCode,
): number {
  const { board, lists } = placement;
  const { movement, neighboursInReach } = placement.tables;
  let safe =
    candidates & ~neighboursInReach[KING * DELTA_SPAN + deltaOf(placement.king(by), centre)];
  const end = placement.listEnds[officerList(by)];
  for (let slot = listStart(officerList(by)); slot < end; slot++) {
    const from = lists[slot];
    const role = roleOf(board[from]);
    let inReach = safe & neighboursInReach[role * DELTA_SPAN + deltaOf(from, centre)];
    for (; inReach !== 0; inReach &= inReach - 1) {
      const direction = firstOf(inReach);
      const to = centre + DIRECTIONS[direction];
      if (isOpen(board, waysTo(movement, role, from, to), from, to)) safe ^= 1 << direction;
    }
  }
  return safe;
}

/** En passant empties two cells at once, which pins do not describe, so it is tried on the board. */
export function isEnPassantSafe(
  placement: Placement,
  from: Cell,
  to: Cell,
  victimCell: Cell,
): boolean {
  const { board } = placement;
  const pawn = board[from];
  const victim = board[victimCell];
  board[from] = EMPTY;
  board[victimCell] = EMPTY;
  board[to] = pawn;
  // After a double step, the only pawn that can be giving check is the one being captured.
  const safe = !isAttackedByOfficer(placement, placement.king(sideOf(pawn)), sideOf(victim));
  board[from] = pawn;
  board[victimCell] = victim;
  board[to] = EMPTY;
  return safe;
}

/** Whether the piece on `from` attacks `to`, whatever stands there and whether or not it is pinned. */
export function attacks({ board, tables }: Placement, from: Cell, to: Cell): boolean {
  const piece = board[from];
  if (roleOf(piece) === PAWN) return tables.pawns[sideOf(piece)].captures.includes(to - from);
  return isOpen(board, waysTo(tables.movement, roleOf(piece), from, to), from, to);
}

export function attackersOf(placement: Placement, cell: Cell, by: SideCode): Cell[] {
  return placement.tables.cells.filter(
    (from) => (placement.board[from] & sideBit(by)) !== 0 && attacks(placement, from, cell),
  );
}
