// Fills the kernel's tables, which `kernel/memory.ts` describes, from a rule set.
import { CELL_SPAN, type Cell, NO_CELL, offsetOf, stepsWithin } from '../../rules/cell.ts';
import { DIRECTIONS, deltaOf, firstOf, LINE_STEP } from '../../rules/geometry.ts';
import {
  BLACK,
  EMPTY,
  encodeRole,
  KING,
  PAWN,
  type RoleCode,
  type SideCode,
  WHITE,
} from '../../rules/piece.ts';
import { PROMOTES, type Tables, tablesOf } from '../../rules/tables.ts';
import type { Variant } from '../../rules/variant.ts';
import { gridOf } from '../../tables/grid.ts';
import type { Terrain } from '../eval/terrain.ts';
import type { Kernel } from './instance.ts';

const DIRECTION_SPAN = 32;
const WIDEST_GAP = 4;

/** Adds the first `count` cells, or all, to a set. */
type SetWriter = (table: number, index: number, cells: ArrayLike<Cell>, count?: number) => void;

function setWriter({ memory, constants }: Kernel, variant: Variant): SetWriter {
  const bytes = new Uint8Array(memory);
  const { spots } = gridOf(variant);
  return (table, index, cells, count = cells.length) => {
    const set = table + (index * constants.SPOTS) / 8;
    for (let at = 0; at < count; at++)
      bytes[set + (spots[cells[at]] >> 3)] |= 1 << (spots[cells[at]] & 7);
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

function raysFrom({ emptyBoard }: Tables, from: Cell): Cell[][] {
  return Array.from(DIRECTIONS, (step) => {
    const ray: Cell[] = [];
    for (let to = from + step; emptyBoard[to] === EMPTY; to += step) ray.push(to);
    return ray;
  });
}

function leapsFrom({ leapStarts, leapTargets }: Tables, role: RoleCode, from: Cell): Uint16Array {
  const start = leapStarts[role * CELL_SPAN + from];
  return leapTargets.subarray(start, leapTargets.indexOf(NO_CELL, start));
}

function fillReach({ constants, memory }: Kernel, variant: Variant, write: SetWriter): void {
  const { SPOTS, REACH, BLOCKERS, KEPT, RAYS } = constants;
  const tables = tablesOf(variant);
  const bytes = new Uint8Array(memory);
  const setBytes = SPOTS / 8;
  const roles = variant.roles.map(encodeRole).filter((role) => role !== PAWN);
  tables.cells.forEach((from, spot) => {
    for (const side of [WHITE, BLACK]) {
      const targets = tables.pawns[side].captures.map((step) => from + step);
      write(
        REACH,
        side * SPOTS + spot,
        targets.filter((to) => tables.emptyBoard[to] === EMPTY),
      );
    }
    const rays = raysFrom(tables, from);
    for (let direction = 0; direction < rays.length; direction++)
      write(RAYS, spot * DIRECTION_SPAN + direction, rays[direction]);
    for (const role of roles) {
      const index = role * SPOTS + spot;
      write(
        REACH,
        index,
        role === KING ? rays.flatMap((ray) => ray.slice(0, 1)) : leapsFrom(tables, role, from),
      );
      for (let lines = tables.slides[role]; lines !== 0; lines &= lines - 1) {
        const ray = rays[firstOf(lines)];
        write(REACH, index, ray);
        write(BLOCKERS, index, ray, ray.length - 1);
      }
      const reach = REACH + index * setBytes;
      bytes.copyWithin(KEPT + 2 * index * setBytes, reach, reach + setBytes);
    }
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
