/**
 * A cell is an index into a 16×16×13 box that holds the board, with a border all round it.
 * A step is then one addition, and the difference of two cells tells how they lie to each other.
 */
export type Cell = number;

/** Zero-based, from White's left, White's side and the bottom. */
export interface Coordinates {
  readonly file: number;
  readonly rank: number;
  readonly level: number;
}

export interface Box {
  readonly files: number;
  readonly ranks: number;
  readonly levels: number;
}

export type Step = readonly [file: number, rank: number, level: number];

export const MAX_BOARD_SIZE = 8;
/** The length of any table that is indexed by cell. */
export const CELL_SPAN = 0xd00;
export const NO_CELL = 0;

// Far enough into the box that a step from any corner stays inside it.
const FIRST_CELL = 0x300;

export function offsetOf([file, rank, level]: Step): number {
  return level * 256 + rank * 16 + file;
}

export function cellAt({ file, rank, level }: Coordinates): Cell {
  return FIRST_CELL + offsetOf([file, rank, level]);
}

export function fileOf(cell: Cell): number {
  return cell & 15;
}

export function rankOf(cell: Cell): number {
  return (cell >> 4) & 15;
}

export function levelOf(cell: Cell): number {
  return (cell - FIRST_CELL) >> 8;
}

export function coordinatesOf(cell: Cell): Coordinates {
  return { file: fileOf(cell), rank: rankOf(cell), level: levelOf(cell) };
}

/** Level by level, and rank by rank within a level. */
export function coordinatesIn({ files, ranks, levels }: Box): Coordinates[] {
  return Array.from({ length: files * ranks * levels }, (_, index) => ({
    file: index % files,
    rank: Math.floor(index / files) % ranks,
    level: Math.floor(index / (files * ranks)),
  }));
}

/** Every step of at most `radius` along each axis, the empty step included. */
export function stepsWithin(radius: number): Step[] {
  const range = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return range.flatMap((level) =>
    range.flatMap((rank) => range.map((file): Step => [file, rank, level])),
  );
}
