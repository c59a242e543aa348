import type { Cell } from '../rules/cell.ts';
import { ANY_LINE, DIRECTIONS, offsetsOf } from '../rules/geometry.ts';
import { EMPTY, PAWN, type PieceCode, roleOf, sideOf } from '../rules/piece.ts';
import { DOUBLE_STEPS, PROMOTES, type Tables, tablesOf } from '../rules/tables.ts';
import type { Variant } from '../rules/variant.ts';
import { type Grid, gridOf, type SpotMap } from './grid.ts';

/** Runs of spots that a man goes along until one is occupied. A leap is a run of one. */
export interface Rays {
  /** By spot: where its runs start in `targets`. They end where the next spot's start. */
  readonly starts: Int32Array;
  readonly targets: Uint16Array;
  /** For each of `targets`: where the next run starts. */
  readonly runEnds: Int32Array;
}

// How a man attacks a cell, if it does.
export const BY_LEAP = 1;
export const BY_SLIDE = 2;

/** How one kind of man moves on an empty board. */
export interface Routes {
  /** Its moves that capture nothing. */
  readonly onward: Rays;
  /** Where it can have come from by such a move. */
  readonly back: Rays;
  /** By `from * spot count + to`. */
  readonly attacks: Uint8Array;
  /** By spot: 1 where it promotes, and so never stands. */
  readonly promotesAt: Uint8Array;
}

type RunsFrom = (cell: Cell) => Cell[][];

function packRays({ cells, spots }: Grid, runsFrom: RunsFrom): Rays {
  const starts = [0];
  const targets: number[] = [];
  const runEnds: number[] = [];
  for (const cell of cells) {
    for (const run of runsFrom(cell)) {
      targets.push(...run.map((to) => spots[to]));
      runEnds.push(...run.map(() => targets.length));
    }
    starts.push(targets.length);
  }
  return {
    starts: Int32Array.from(starts),
    targets: Uint16Array.from(targets),
    runEnds: Int32Array.from(runEnds),
  };
}

function runFrom({ emptyBoard }: Tables, from: Cell, step: number, length: number): Cell[] {
  const run: Cell[] = [];
  for (let to = from + step; emptyBoard[to] === EMPTY && run.length < length; to += step)
    run.push(to);
  return run;
}

function attackTable({ cells, spots }: Grid, slides: RunsFrom, leaps: RunsFrom): Uint8Array {
  const attacks = new Uint8Array(cells.length ** 2);
  cells.forEach((cell, from) => {
    for (const to of slides(cell).flat()) attacks[from * cells.length + spots[to]] = BY_SLIDE;
    for (const to of leaps(cell).flat()) attacks[from * cells.length + spots[to]] = BY_LEAP;
  });
  return attacks;
}

function officerRoutes(grid: Grid, tables: Tables, piece: PieceCode): Routes {
  const role = roleOf(piece);
  const directions = [...DIRECTIONS].filter((_, index) => tables.slides[role] & (1 << index));
  const offsets = offsetsOf(tables.movement[role] & ~ANY_LINE);
  const slides: RunsFrom = (cell) =>
    directions.map((step) => runFrom(tables, cell, step, Infinity));
  const leaps: RunsFrom = (cell) => offsets.map((step) => runFrom(tables, cell, step, 1));
  const rays = packRays(grid, (cell) => [...slides(cell), ...leaps(cell)]);
  return {
    onward: rays,
    back: rays,
    attacks: attackTable(grid, slides, leaps),
    promotesAt: new Uint8Array(grid.cells.length),
  };
}

function pawnRoutes(grid: Grid, tables: Tables, piece: PieceCode): Routes {
  const { moves, captures, cellTraits } = tables.pawns[sideOf(piece)];
  const stride = (step: number, origin: Cell): number =>
    step === moves[0] && cellTraits[origin] & DOUBLE_STEPS ? 2 : 1;
  return {
    onward: packRays(grid, (cell) =>
      [...moves].map((step) => runFrom(tables, cell, step, stride(step, cell))),
    ),
    back: packRays(grid, (cell) =>
      [...moves].map((step) => runFrom(tables, cell, -step, stride(step, cell - 2 * step))),
    ),
    attacks: attackTable(
      grid,
      () => [],
      (cell) => [...captures].map((step) => runFrom(tables, cell, step, 1)),
    ),
    promotesAt: Uint8Array.from(grid.cells, (cell) => (cellTraits[cell] & PROMOTES ? 1 : 0)),
  };
}

export function routesOf(variant: Variant, piece: PieceCode): Routes {
  const build = roleOf(piece) === PAWN ? pawnRoutes : officerRoutes;
  return build(gridOf(variant), tablesOf(variant), piece);
}

/** Whether a man's moves look the same after a symmetry. Only a pawn's may not. */
export function isKeptBy({ onward, attacks, promotesAt }: Routes, map: SpotMap): boolean {
  const movesFrom = (from: number): Uint16Array =>
    onward.targets.subarray(onward.starts[from], onward.starts[from + 1]);
  return map.every(
    (image, from) =>
      promotesAt[from] === promotesAt[image] &&
      movesFrom(from).every((to) => movesFrom(image).includes(map[to])) &&
      map.every(
        (toImage, to) => attacks[from * map.length + to] === attacks[image * map.length + toImage],
      ),
  );
}
