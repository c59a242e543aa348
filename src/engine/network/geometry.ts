// Fills the kernel's tables, which `kernel/memory.ts` describes, from a rule set.
import { reaches } from '../../rules/attacks.ts';
import { CELL_SPAN, type Cell, offsetOf, stepsWithin } from '../../rules/cell.ts';
import { DIRECTIONS, deltaOf, LINE_STEP } from '../../rules/geometry.ts';
import { BLACK, EMPTY, encodeRole, PAWN, type SideCode, WHITE } from '../../rules/piece.ts';
import { PROMOTES, tablesOf } from '../../rules/tables.ts';
import type { Variant } from '../../rules/variant.ts';
import { gridOf } from '../../tables/grid.ts';
import type { Terrain } from '../eval/terrain.ts';
import type { Kernel } from './instance.ts';

const DIRECTION_SPAN = 32;
const WIDEST_GAP = 4;

type SetWriter = (table: number, index: number, cells: readonly Cell[]) => void;

function setWriter({ memory, constants }: Kernel, variant: Variant): SetWriter {
  const bytes = new Uint8Array(memory);
  const { spots } = gridOf(variant);
  return (table, index, cells) => {
    const set = table + (index * constants.SPOTS) / 8;
    for (const cell of cells) bytes[set + (spots[cell] >> 3)] |= 1 << (spots[cell] & 7);
  };
}

function fillGaps({ memory, constants }: Kernel, variant: Variant): void {
  const bytes = new Uint8Array(memory);
  const { cells, mirror } = gridOf(variant);
  new Uint16Array(memory, constants.COORDINATES).set(cells);
  new Uint16Array(memory, constants.MIRROR).set(mirror);
  for (const step of stepsWithin(7)) {
    const delta = deltaOf(0, offsetOf(step));
    const [low, middle, high] = step.map((gap) => Math.min(Math.abs(gap), WIDEST_GAP)).sort();
    // Its place in the list of all sorted triples.
    bytes[constants.SHAPES + delta] =
      (high * (high + 1) * (high + 2)) / 6 + (middle * (middle + 1)) / 2 + low;
    bytes[constants.DIRECTIONS + delta] = Math.max(0, DIRECTIONS.indexOf(LINE_STEP[delta]));
  }
}

function fillReach({ constants }: Kernel, variant: Variant, write: SetWriter): void {
  const { SPOTS, REACH, BLOCKERS, KEPT, RAYS } = constants;
  const tables = tablesOf(variant);
  const isOnBoard = (cell: Cell): boolean => tables.emptyBoard[cell] === EMPTY;
  const roles = variant.roles.map(encodeRole).filter((role) => role !== PAWN);
  tables.cells.forEach((from, spot) => {
    for (const side of [WHITE, BLACK]) {
      const targets = Array.from(tables.pawns[side].captures, (step) => from + step);
      write(REACH, side * SPOTS + spot, targets.filter(isOnBoard));
    }
    for (const role of roles) {
      const reach = tables.cells.filter((to) => reaches(tables, role, from, to));
      const hidesMore = (to: Cell): boolean =>
        tables.slides[role] !== 0 && isOnBoard(to + LINE_STEP[deltaOf(from, to)]);
      write(REACH, role * SPOTS + spot, reach);
      write(KEPT, 2 * (role * SPOTS + spot), reach);
      write(BLOCKERS, role * SPOTS + spot, reach.filter(hidesMore));
    }
    DIRECTIONS.forEach((step, direction) => {
      const ray: Cell[] = [];
      for (let to = from + step; isOnBoard(to); to += step) ray.push(to);
      write(RAYS, spot * DIRECTION_SPAN + direction, ray);
    });
  });
}

function shortestRoutes(variant: Variant, terrain: Terrain, side: SideCode, from: Cell): Cell[][] {
  const { moves, cellTraits } = tablesOf(variant).pawns[side];
  const stepsFrom = (cell: Cell): number => terrain.stepsToPromote[side * CELL_SPAN + cell];
  return Array.from(moves, (step) => from + step).flatMap((to) => {
    if (cellTraits[to] & PROMOTES) return [[to]];
    if (stepsFrom(to) === 0 || stepsFrom(to) >= stepsFrom(from)) return [];
    return shortestRoutes(variant, terrain, side, to).map((rest) => [to, ...rest]);
  });
}

function fillRoutes(kernel: Kernel, variant: Variant, terrain: Terrain, write: SetWriter): void {
  const { SPOTS, MOST_RUN, MOST_ROUTES, RUN_UPS, ROUTES, ROUTE_FACTS, ROUTE_FACTS_SIZE } =
    kernel.constants;
  const { cells, spots } = gridOf(variant);
  for (const side of [WHITE, BLACK]) {
    cells.forEach((from, spot) => {
      const steps = terrain.stepsToPromote[side * CELL_SPAN + from];
      if (steps === 0 || steps > MOST_RUN) return;
      const index = side * SPOTS + spot;
      const routes = shortestRoutes(variant, terrain, side, from);
      const facts = new Uint16Array(kernel.memory, ROUTE_FACTS + index * ROUTE_FACTS_SIZE);
      facts.set([routes.length, steps]);
      write(RUN_UPS, side, [from]);
      routes.forEach((route, number) => {
        write(ROUTES, index * MOST_ROUTES + number, route);
        facts[2 + number] = spots[route[steps - 1]];
        facts[2 + MOST_ROUTES + number] = spots[route[0]];
      });
    });
  }
}

export function fillGeometry(kernel: Kernel, variant: Variant, terrain: Terrain): void {
  const write = setWriter(kernel, variant);
  fillGaps(kernel, variant);
  fillReach(kernel, variant, write);
  fillRoutes(kernel, variant, terrain, write);
}
