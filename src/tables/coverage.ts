import { BLACK, makePiece, PAWN, WHITE } from '../rules/piece.ts';
import type { Placement } from '../rules/placement.ts';
import type { Position } from '../rules/position.ts';
import { gridOf } from './grid.ts';
import { hasPawn, materialOf } from './material.ts';

/** Kings included. */
export const MAX_MEN = 4;
/** For one side to move. It keeps a table within a minute's work and 32 MB. */
const MAX_ENTRIES = 2 ** 24;
/** Left and right. Lopsided pawns, from a rule file, make a table up to twice the limit. */
const PAWN_SYMMETRIES = 2;

/** Why a position has no table. */
export type TableFault = 'table-men' | 'table-size' | 'table-castling' | 'table-en-passant';

export function countMen(placement: Placement): number {
  const officers = placement.officerCount(WHITE) + placement.officerCount(BLACK);
  return 2 + officers + placement.pawnCount(WHITE) + placement.pawnCount(BLACK);
}

export function whyNoTable(position: Position): TableFault | undefined {
  const { variant, counts } = position;
  const men = countMen(position);
  if (men > MAX_MEN) return 'table-men';
  const { cells, symmetries } = gridOf(variant);
  const copies = hasPawn(materialOf(position)) ? PAWN_SYMMETRIES : symmetries.length;
  if (cells.length ** men / copies > MAX_ENTRIES) return 'table-size';
  if (position.castlingRights !== 0) return 'table-castling';
  const bothHavePawns = counts[makePiece(WHITE, PAWN)] > 0 && counts[makePiece(BLACK, PAWN)] > 0;
  return bothHavePawns && variant.doubleStepRank !== undefined ? 'table-en-passant' : undefined;
}
