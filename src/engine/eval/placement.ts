import { CELL_SPAN, type Cell, MAX_BOARD_SIZE } from '../../rules/cell.ts';
import { PAWN, type PieceCode, roleOf, sideOf } from '../../rules/piece.ts';
import { CENTRALITY, LEVEL, MATERIAL, ON_FACES, PAWN_CELL, RANK } from './features.ts';
import type { Terrain } from './terrain.ts';

/** The features that depend on nothing but a piece and its cell, each with its count. */
export function placementFeatures(
  terrain: Terrain,
  piece: PieceCode,
  cell: Cell,
): [feature: number, count: number][] {
  const role = roleOf(piece);
  const rank = terrain.ownRank[sideOf(piece) * CELL_SPAN + cell];
  const level = terrain.ownLevel[sideOf(piece) * CELL_SPAN + cell];
  return [
    [MATERIAL + role, 1],
    [CENTRALITY + role, terrain.centrality[cell]],
    [ON_FACES + role, terrain.facesTouched[cell]],
    [RANK + role * MAX_BOARD_SIZE + rank, 1],
    [
      role === PAWN
        ? PAWN_CELL + rank * MAX_BOARD_SIZE + level
        : LEVEL + role * MAX_BOARD_SIZE + level,
      1,
    ],
  ];
}
