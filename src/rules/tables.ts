import {
  CELL_SPAN,
  type Cell,
  type Coordinates,
  cellAt,
  coordinatesIn,
  offsetOf,
  type Step,
} from './cell.ts';
import { ANY_LINE, cellsBetween, DIRECTION_COUNT, directionsWhere, offsetsOf } from './geometry.ts';
import { MAX_MOVES } from './move.ts';
import { BLACK, BORDER, EMPTY, encodeRole, type RoleCode, type SideCode, WHITE } from './piece.ts';
import { buildPieceTables, type PieceTables } from './piece-tables.ts';
import { extent, type Variant } from './variant.ts';

export interface Castling {
  readonly side: SideCode;
  /** Its bit in a position's castling rights. */
  readonly bit: number;
  readonly right: string;
  readonly written: string;
  readonly king: Cell;
  readonly kingTo: Cell;
  readonly rook: Cell;
  readonly rookTo: Cell;
  readonly between: readonly Cell[];
}

// What a cell means to a pawn, as bits.
export const PROMOTES = 1;
export const DOUBLE_STEPS = 2;
export const CAN_STILL_PROMOTE = 4;

export interface PawnTables {
  readonly moves: Int32Array;
  readonly captures: Int32Array;
  readonly cellTraits: Uint8Array;
}

/** A variant in the form that the move generator reads. */
export interface Tables extends PieceTables {
  readonly cells: readonly Cell[];
  readonly emptyBoard: Uint8Array;
  /** By cell: the set of directions that stay on the board. */
  readonly directionsFrom: Int32Array;
  /** By side. */
  readonly pawns: readonly PawnTables[];
  readonly promotions: readonly RoleCode[];
  readonly castlings: readonly Castling[];
  /** By cell: the castling rights that end when a move starts or lands there. */
  readonly rightsLost: Uint8Array;
  /** No position of this rule set has more moves, whatever its material. */
  readonly maxMoves: number;
}

/** The cell that is to `side` what `coordinates` is to White. */
export function cellFor(variant: Variant, side: SideCode, coordinates: Coordinates): Cell {
  const image = { ...coordinates };
  if (side === BLACK)
    for (const axis of variant.mirror) image[axis] = extent(variant, axis) - 1 - image[axis];
  return cellAt(image);
}

function buildPawnTables(variant: Variant, side: SideCode, emptyBoard: Uint8Array): PawnTables {
  const forward = side === WHITE ? 1 : -1;
  const upward = variant.mirror.includes('level') ? forward : 1;
  const offsets = (steps: readonly Step[]): Int32Array =>
    Int32Array.from(steps, ([file, rank, level]) =>
      offsetOf([file, rank * forward, level * upward]),
    );
  const moves = offsets(variant.pawnMoves);
  const captures = offsets(variant.pawnCaptures);
  const cellTraits = new Uint8Array(CELL_SPAN);

  const markRoutesTo = (cell: Cell): void => {
    if (emptyBoard[cell] === BORDER || cellTraits[cell] & CAN_STILL_PROMOTE) return;
    cellTraits[cell] |= CAN_STILL_PROMOTE;
    for (const step of [...moves, ...captures]) markRoutesTo(cell - step);
  };
  for (const coordinates of coordinatesIn(variant)) {
    const cell = cellFor(variant, side, coordinates);
    const { rank, level } = coordinates;
    if (rank === variant.doubleStepRank) cellTraits[cell] |= DOUBLE_STEPS;
    if (rank === variant.ranks - 1 && variant.promotionLevels.includes(level)) {
      cellTraits[cell] |= PROMOTES;
      markRoutesTo(cell);
    }
  }
  return { moves, captures, cellTraits };
}

function buildCastlings(variant: Variant, side: SideCode): Castling[] {
  return variant.castlings.map((rule, index) => {
    const king = cellFor(variant, side, rule.king);
    const rook = cellFor(variant, side, rule.rook);
    const between = cellsBetween(king, rook);
    return {
      side,
      bit: 1 << (side * variant.castlings.length + index),
      right: side === WHITE ? rule.right : rule.right.toLowerCase(),
      written: rule.written,
      king,
      kingTo: between[1] ?? rook,
      rook,
      rookTo: between[0],
      between,
    };
  });
}

/** A cell is entered along lines, counted as the king's steps, or by leaps; a last rank in more ways. */
function mostMoves(variant: Variant, { movement }: PieceTables, cells: number): number {
  const leaps = offsetsOf(movement.reduce((all, own) => all | own) & ~ANY_LINE).length;
  const promotions = variant.files * variant.levels * DIRECTION_COUNT * variant.promotions.length;
  return Math.min(MAX_MOVES, cells * leaps + promotions);
}

function buildTables(variant: Variant): Tables {
  const cells = coordinatesIn(variant).map(cellAt);
  const emptyBoard = new Uint8Array(CELL_SPAN).fill(BORDER);
  for (const cell of cells) emptyBoard[cell] = EMPTY;

  const directionsFrom = new Int32Array(CELL_SPAN);
  for (const cell of cells)
    directionsFrom[cell] = directionsWhere((step) => emptyBoard[cell + step] === EMPTY);
  const pieces = buildPieceTables(variant, cells, emptyBoard);

  const castlings = [...buildCastlings(variant, WHITE), ...buildCastlings(variant, BLACK)];
  const rightsLost = new Uint8Array(CELL_SPAN);
  for (const { king, rook, bit } of castlings) {
    rightsLost[king] |= bit;
    rightsLost[rook] |= bit;
  }
  return {
    cells,
    emptyBoard,
    directionsFrom,
    ...pieces,
    pawns: [WHITE, BLACK].map((side) => buildPawnTables(variant, side, emptyBoard)),
    promotions: variant.promotions.map(encodeRole),
    castlings,
    rightsLost,
    maxMoves: mostMoves(variant, pieces, cells.length),
  };
}

const built = new WeakMap<Variant, Tables>();

export function tablesOf(variant: Variant): Tables {
  const tables = built.get(variant) ?? buildTables(variant);
  built.set(variant, tables);
  return tables;
}
