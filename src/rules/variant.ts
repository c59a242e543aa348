import type { Coordinates, Step } from './cell.ts';
import type { Role } from './piece.ts';

export type VariantId = 'raumschach' | 'raumschach-classic' | 'hdc';

/** One of White's castlings. The king moves two cells towards the rook, which lands behind it. */
export interface CastlingRule {
  /** The letter of the right in a position string. */
  readonly right: string;
  readonly written: string;
  readonly king: Coordinates;
  readonly rook: Coordinates;
}

/** A rule set as data. Everything is given for White; Black's is its image under `mirror`. */
export interface Variant {
  readonly id: VariantId;
  readonly name: string;
  /** Cells along each edge of the cube, at most 8. */
  readonly size: number;
  /** Which convention names cells and writes moves: `NAb1-Cb2` or `Nf3-IV`. */
  readonly notation: 'level-first' | 'level-last';
  /** A cell is dark when file + rank + level has this parity. */
  readonly darkParity: 0 | 1;
  /** The axes along which Black's side of the board is White's turned over. */
  readonly mirror: readonly ('rank' | 'level')[];
  readonly roles: readonly Role[];
  readonly pawnMoves: readonly Step[];
  readonly pawnCaptures: readonly Step[];
  /** The rank from which a pawn may take its first move twice, open to en passant. */
  readonly doubleStepRank: number | undefined;
  /** A pawn promotes on the last rank of these levels. */
  readonly promotionLevels: readonly number[];
  readonly promotions: readonly Role[];
  readonly castlings: readonly CastlingRule[];
  /** Armies that, with their king, can never mate a bare king. */
  readonly harmlessArmies: readonly (readonly Role[])[];
  /** The position string of the start. */
  readonly start: string;
}

export function isDark(variant: Variant, { file, rank, level }: Coordinates): boolean {
  return (file + rank + level) % 2 === variant.darkParity;
}
