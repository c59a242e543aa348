import { CELL_SPAN, type Cell } from '../../rules/cell.ts';
import { encodePiece, PIECE_SPAN, type PieceCode, SIDES } from '../../rules/piece.ts';
import { tablesOf } from '../../rules/tables.ts';
import type { Variant } from '../../rules/variant.ts';
import { placementFeatures } from './placement.ts';
import type { Terrain } from './terrain.ts';

/** Takes the counts of an evaluation. The search weighs them; the tuner records them. */
export interface Tally {
  clear(): void;
  add(feature: number, count: number): void;
  /** Adds a piece's `placementFeatures`. */
  place(piece: PieceCode, cell: Cell): void;
  /** Makes everything added so far count for the other side. */
  switchSides(): void;
}

export class WeightedTally implements Tally {
  opening = 0;
  ending = 0;
  /** The weighed placement features of each piece on each cell: opening, then ending. */
  private readonly placements = new Int16Array(2 * PIECE_SPAN * CELL_SPAN);

  constructor(
    variant: Variant,
    terrain: Terrain,
    private readonly weights: Int16Array,
  ) {
    for (const piece of SIDES.flatMap((side) =>
      variant.roles.map((role) => encodePiece({ side, role })),
    )) {
      for (const cell of tablesOf(variant).cells) {
        this.clear();
        for (const [feature, count] of placementFeatures(terrain, piece, cell))
          this.add(feature, count);
        this.placements.set([this.opening, this.ending], 2 * (piece * CELL_SPAN + cell));
      }
    }
  }

  clear(): void {
    this.opening = 0;
    this.ending = 0;
  }

  add(feature: number, count: number): void {
    this.opening += Math.imul(this.weights[2 * feature], count);
    this.ending += Math.imul(this.weights[2 * feature + 1], count);
  }

  place(piece: PieceCode, cell: Cell): void {
    const index = 2 * (piece * CELL_SPAN + cell);
    this.opening += this.placements[index];
    this.ending += this.placements[index + 1];
  }

  switchSides(): void {
    this.opening = 0 - this.opening;
    this.ending = 0 - this.ending;
  }
}
