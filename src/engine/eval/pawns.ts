import { CELL_SPAN, type Cell } from '../../rules/cell.ts';
import { areNeighbours } from '../../rules/geometry.ts';
import { EMPTY, makePiece, PAWN, ROLE_SPAN, type SideCode } from '../../rules/piece.ts';
import { listStart, pawnList } from '../../rules/placement.ts';
import type { Position } from '../../rules/position.ts';
import { PROMOTES } from '../../rules/tables.ts';
import type { AttackMap } from './attack-map.ts';
import { HANGING, MAX_RUN, PAWN_CHAINED, PAWN_RUN, RUN_STATES } from './features.ts';
import type { Tally } from './tally.ts';
import type { Terrain } from './terrain.ts';

// How free a pawn's way to promotion is.
const BARRED = 0;
const NEXT_STEP_GUARDED = 1;
const LATER_STEP_GUARDED = 2;
const FREE = 3;

export function isGuarded(
  position: Position,
  attacks: AttackMap,
  cell: Cell,
  by: SideCode,
): boolean {
  return (
    (attacks.at(cell, by) | position.pawnCover[by * CELL_SPAN + cell]) !== 0 ||
    areNeighbours(position.king(by), cell)
  );
}

/** The best state among the shortest routes from `from`, which is `steps` from promotion. */
function runState(
  position: Position,
  attacks: AttackMap,
  terrain: Terrain,
  side: SideCode,
  from: Cell,
  steps: number,
): number {
  const { moves } = position.tables.pawns[side];
  let best = BARRED;
  for (let index = 0; index < moves.length; index++) {
    const to = from + moves[index];
    if (position.board[to] !== EMPTY || position.pawnCover[(side ^ 1) * CELL_SPAN + to] !== 0)
      continue;
    const isLast = steps === 1 && (position.tables.pawns[side].cellTraits[to] & PROMOTES) !== 0;
    if (!isLast && (steps === 1 || terrain.stepsToPromote[side * CELL_SPAN + to] !== steps - 1))
      continue;
    const onward = isLast ? FREE : runState(position, attacks, terrain, side, to, steps - 1);
    if (onward === BARRED) continue;
    const state = isGuarded(position, attacks, to, side ^ 1)
      ? NEXT_STEP_GUARDED
      : Math.max(onward, LATER_STEP_GUARDED);
    best = Math.max(best, state);
  }
  return best;
}

export function addPawns(
  position: Position,
  attacks: AttackMap,
  terrain: Terrain,
  side: SideCode,
  tally: Tally,
): void {
  const { lists, pawnCover } = position;
  const { stepsToPromote } = terrain;
  const pawn = makePiece(side, PAWN);
  const onMove = side === position.turn ? 1 : 0;
  const end = position.listEnds[pawnList(side)];
  let chained = 0;
  let hanging = 0;
  for (let slot = listStart(pawnList(side)); slot < end; slot++) {
    const cell = lists[slot];
    const own = side * CELL_SPAN + cell;
    tally.place(pawn, cell);
    if (pawnCover[own] !== 0) chained++;
    else if (attacks.at(cell, side ^ 1) !== 0 && !isGuarded(position, attacks, cell, side))
      hanging++;

    const steps = stepsToPromote[own];
    if (steps === 0 || steps > MAX_RUN) continue;
    const state = runState(position, attacks, terrain, side, cell, steps);
    tally.add(PAWN_RUN + (onMove * MAX_RUN + steps - 1) * RUN_STATES + state, 1);
  }

  tally.add(PAWN_CHAINED, chained);
  tally.add(HANGING + onMove * ROLE_SPAN + PAWN, hanging);
}
