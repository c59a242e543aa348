import { BLACK, KING, makePiece, PAWN, type PieceCode, roleOf, WHITE } from '../rules/piece.ts';
import type { Variant } from '../rules/variant.ts';
import { type Grid, gridOf, type SpotMap } from './grid.ts';
import { buildKingPairs, type KingPairs, TOUCHING } from './king-pairs.ts';
import { type Material, normalised } from './material.ts';
import { isKeptBy, routesOf } from './routes.ts';

/** A side's king is the man with the side's own number; the others follow. */
export const KING_COUNT = 2;
export const NO_INDEX = -1;

function symmetriesOf(variant: Variant, material: Material): SpotMap[] {
  const pawns = material
    .filter((piece) => roleOf(piece) === PAWN)
    .map((piece) => routesOf(variant, piece));
  return gridOf(variant).symmetries.filter((map) => pawns.every((pawn) => isKeptBy(pawn, map)));
}

const sharedPairs = new WeakMap<Grid, Map<string, KingPairs>>();

function kingPairsOf(variant: Variant, material: Material): KingPairs {
  const grid = gridOf(variant);
  const byPawns = sharedPairs.get(grid) ?? new Map<string, KingPairs>();
  const pawns = material.filter((piece) => roleOf(piece) === PAWN).join();
  const pairs = byPawns.get(pawns) ?? buildKingPairs(grid, symmetriesOf(variant, material));
  sharedPairs.set(grid, byPawns.set(pawns, pairs));
  return pairs;
}

/**
 * Numbers the positions of an ending: the class of the kings, then each other man's spot as a digit.
 * Like men and kings on an axis leave some positions in twice, which keeps a move one addition.
 */
export class Layout {
  readonly material: Material;
  /** By man. */
  readonly pieces: readonly PieceCode[];
  readonly grid: Grid;
  readonly spotCount: number;
  readonly pairs: KingPairs;
  /** By man: what one spot further adds to the index. Unused for the kings. */
  readonly strides: Int32Array;
  /** The positions with one placing of the kings. */
  readonly blockSize: number;
  /** The positions with one side to move. */
  readonly size: number;

  constructor(
    readonly variant: Variant,
    material: Material,
  ) {
    this.material = normalised(material);
    this.pieces = [makePiece(WHITE, KING), makePiece(BLACK, KING), ...this.material];
    this.grid = gridOf(variant);
    this.spotCount = this.grid.cells.length;
    this.pairs = kingPairsOf(variant, this.material);
    this.strides = Int32Array.from(this.pieces, (_, man) =>
      man < KING_COUNT ? 0 : this.spotCount ** (this.pieces.length - 1 - man),
    );
    this.blockSize = (this.spotCount ** material.length) | 0;
    this.size = this.pairs.held.length * this.blockSize;
  }

  pairOf(spots: Int32Array): number {
    return spots[WHITE] * this.spotCount + spots[BLACK];
  }

  /** `NO_INDEX` if the kings touch. */
  indexOf(spots: Int32Array): number {
    const pair = this.pairOf(spots);
    const { classes, turns, turnStarts } = this.pairs;
    if (classes[pair] === TOUCHING) return NO_INDEX;
    return this.indexUnder(turns[turnStarts[pair]], classes[pair], spots);
  }

  /** The index after one of the symmetries that take the kings to their class's held pair. */
  indexUnder(turn: number, kingClass: number, spots: Int32Array): number {
    const { maps } = this.pairs;
    let index = kingClass;
    for (let man = KING_COUNT; man < spots.length; man++)
      index = Math.imul(index, this.spotCount) + maps[turn + spots[man]];
    return index;
  }

  /** Fills in where each man stands. */
  spotsAt(index: number, spots: Int32Array): void {
    const { spotCount } = this;
    let rest = index;
    for (let man = spots.length - 1; man >= KING_COUNT; man--) {
      const higher = (rest / spotCount) | 0;
      spots[man] = rest - Math.imul(higher, spotCount);
      rest = higher;
    }
    const pair = this.pairs.held[rest];
    spots[WHITE] = (pair / spotCount) | 0;
    spots[BLACK] = pair - spots[WHITE] * spotCount;
  }
}
