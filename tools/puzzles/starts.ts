import { parsePosition } from '../../src/notation/position.ts';
import type { Cell } from '../../src/rules/cell.ts';
import { encodeSide, type Piece, SIDES, type SideCode } from '../../src/rules/piece.ts';
import { Position } from '../../src/rules/position.ts';
import { CAN_STILL_PROMOTE, PROMOTES } from '../../src/rules/tables.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { pick, shuffled } from './chance.ts';

/** Whether a pawn there promotes within `steps` steps. */
export function isNearPromotion(
  position: Position,
  cell: Cell,
  side: SideCode,
  steps = 2,
): boolean {
  const { moves, cellTraits } = position.tables.pawns[side];
  if (cellTraits[cell] & PROMOTES) return true;
  if (steps === 0 || !(cellTraits[cell] & CAN_STILL_PROMOTE)) return false;
  return moves.some((step) => isNearPromotion(position, cell + step, side, steps - 1));
}

/** A race has few officers and pawns well on their way. A fight has many, and pawns far from it. */
type Scene = 'race' | 'fight';

/** Walks a pawn on, by a random number of steps, to no nearer than two steps from promotion. */
function advance(
  start: Position,
  from: Cell,
  side: SideCode,
  scene: Scene,
  random: () => number,
): Cell {
  const { moves, cellTraits } = start.tables.pawns[side];
  const suits = (cell: Cell): boolean =>
    scene === 'race'
      ? (cellTraits[cell] & CAN_STILL_PROMOTE) !== 0
      : start.tables.cells.includes(cell) && !isNearPromotion(start, cell, side);
  let cell = from;
  while (!isNearPromotion(start, cell, side) && random() < (scene === 'race' ? 0.9 : 0.65)) {
    const onward = [...moves].filter((step) => suits(cell + step));
    if (onward.length === 0) break;
    cell += pick(onward, random);
  }
  return cell;
}

/**
 * The start as it might look later in a game, with equal armies. Quick games from the true start
 * seldom last that long.
 */
export function lateStart(variant: Variant, scene: Scene, random: () => number): Position {
  const start = parsePosition(variant);
  const setup = start.toSetup();
  const all = shuffled([...setup.pieces], random);
  const isOfficer = ({ role }: Piece): boolean => role !== 'king' && role !== 'pawn';
  const roles = all
    .filter(([, piece]) => piece.side === 'white' && isOfficer(piece))
    .slice(0, (scene === 'race' ? 2 : 4) + Math.floor(random() * (variant.size - 1)))
    .map(([, { role }]) => role);
  const pawnCount = variant.size - 2 + Math.floor(random() * variant.size);

  const pieces = new Map<Cell, Piece>();
  for (const side of SIDES) {
    const own = all.filter(([, piece]) => piece.side === side);
    for (const role of ['king', ...roles]) {
      const found = own.find(([cell, piece]) => piece.role === role && !pieces.has(cell));
      if (found) pieces.set(...found);
    }
  }
  for (const side of SIDES) {
    const pawns = all.filter(([, piece]) => piece.side === side && piece.role === 'pawn');
    for (const [home, pawn] of pawns.slice(0, pawnCount)) {
      const cell = advance(start, home, encodeSide(side), scene, random);
      if (!pieces.has(cell)) pieces.set(cell, pawn);
    }
  }
  const late = { ...setup, pieces, castlingRights: 0, moveNumber: 30 };
  const position = Position.fromSetup(late);
  return position instanceof Position ? position : lateStart(variant, scene, random);
}
