import { CELL_SPAN, type Cell, coordinatesOf, offsetOf, stepsWithin } from '../../rules/cell.ts';
import { DELTA_SPAN, deltaOf } from '../../rules/geometry.ts';
import { BLACK, WHITE } from '../../rules/piece.ts';
import { cellFor, type PawnTables, PROMOTES, tablesOf } from '../../rules/tables.ts';
import { extent, type Variant } from '../../rules/variant.ts';

const KING_STEPS = new Uint8Array(DELTA_SPAN);
for (const step of stepsWithin(7))
  KING_STEPS[deltaOf(0, offsetOf(step))] = Math.max(...step.map(Math.abs));

export function kingSteps(from: Cell, to: Cell): number {
  return KING_STEPS[deltaOf(from, to)];
}

/** What the evaluation needs to know of each cell. Tables by side are at `side * CELL_SPAN + cell`. */
export class Terrain {
  /** The steps in from the nearest face, summed over the three axes. */
  readonly centrality = new Uint8Array(CELL_SPAN);
  readonly facesTouched = new Uint8Array(CELL_SPAN);
  /** By side. */
  readonly ownRank = new Uint8Array(2 * CELL_SPAN);
  readonly ownLevel = new Uint8Array(2 * CELL_SPAN);
  /** By side: the quiet steps that a pawn needs to promote; 0 where it has, or never can. */
  readonly stepsToPromote = new Uint8Array(2 * CELL_SPAN);

  constructor(variant: Variant) {
    const { cells, pawns } = tablesOf(variant);
    for (const cell of cells) {
      const coordinates = coordinatesOf(cell);
      const depths = (['file', 'rank', 'level'] as const).map((axis) =>
        Math.min(coordinates[axis], extent(variant, axis) - 1 - coordinates[axis]),
      );
      this.centrality[cell] = depths[0] + depths[1] + depths[2];
      this.facesTouched[cell] = depths.filter((depth) => depth === 0).length;
      for (const side of [WHITE, BLACK]) {
        const image = side * CELL_SPAN + cellFor(variant, side, coordinates);
        this.ownRank[image] = coordinates.rank;
        this.ownLevel[image] = coordinates.level;
      }
    }
    for (const side of [WHITE, BLACK]) this.measureRuns(cells, pawns[side], side * CELL_SPAN);
  }

  private measureRuns(
    cells: readonly Cell[],
    { moves, cellTraits }: PawnTables,
    base: number,
  ): void {
    const unmeasured = new Set(cells.filter((cell) => (cellTraits[cell] & PROMOTES) === 0));
    let frontier = cells.filter((cell) => !unmeasured.has(cell));
    for (let steps = 1; frontier.length > 0; steps++) {
      frontier = frontier
        .flatMap((cell) => Array.from(moves, (step) => cell - step))
        .filter((cell) => unmeasured.delete(cell));
      for (const cell of frontier) this.stepsToPromote[base + cell] = steps;
    }
  }
}
