import { type Cell, MAX_BOARD_SIZE, offsetOf, type Step, stepsWithin } from './cell.ts';
import { decodeRole, KING, KNIGHT, ROLE_SPAN, type Role, type RoleCode } from './piece.ts';

// The ways in which two cells can lie to each other, as bits.
export const ORTHOGONAL = 1;
export const DIAGONAL = 2;
export const TRIAGONAL = 4;
export const ANY_LINE = 7;
export const LEAP = 8;
export const ADJACENT = 16;

/** How far a leap may reach along an axis. */
export const MAX_LEAP = 3;

/** Pawns are missing: their steps belong to the variant. */
const MOVEMENT: Readonly<Partial<Record<Role, number>>> = {
  knight: LEAP,
  bishop: DIAGONAL,
  rook: ORTHOGONAL,
  unicorn: TRIAGONAL,
  duke: ORTHOGONAL | DIAGONAL,
  queen: ANY_LINE,
  king: ADJACENT,
};

export const ROLE_MOVEMENT = Uint8Array.from(
  { length: ROLE_SPAN },
  (_, role) => MOVEMENT[decodeRole(role)] ?? 0,
);

function lineKind(step: Step): number {
  return 1 << (step.filter((distance) => distance !== 0).length - 1);
}

const UNIT_STEPS = stepsWithin(1).filter((step) => step.some((distance) => distance !== 0));
const LEAP_STEPS = stepsWithin(2).filter(([x, y, z]) => x * x + y * y + z * z === 5);

export const DIRECTION_COUNT = 26;

export const DIRECTIONS = Int32Array.from(UNIT_STEPS, offsetOf);
export const LEAPS = Int32Array.from(LEAP_STEPS, offsetOf);

/** A set of indices into `DIRECTIONS` or `LEAPS`, a bit for each. */
export type StepSet = number;

export function stepSetWhere(
  steps: Int32Array,
  test: (offset: number, index: number) => boolean,
): StepSet {
  return steps.reduce((set, offset, index) => (test(offset, index) ? set | (1 << index) : set), 0);
}

/** The lowest index in a set that is not empty; `set & (set - 1)` is the set without it. */
export function firstOf(set: StepSet): number {
  return 31 - Math.clz32(set & -set);
}

/** By role: the directions that it slides along. */
export const SLIDES = Int32Array.from(ROLE_MOVEMENT, (movement) =>
  stepSetWhere(DIRECTIONS, (_, index) => (lineKind(UNIT_STEPS[index]) & movement) !== 0),
);

const LONGEST_DELTA = 0x777;
export const DELTA_SPAN = 2 * LONGEST_DELTA + 1;

/** The index of a pair of cells in the tables below. */
export function deltaOf(from: Cell, to: Cell): number {
  return to - from + LONGEST_DELTA;
}

/** How two cells lie to each other. */
export const RELATION = new Uint8Array(DELTA_SPAN);
/** The unit step from one cell towards another, or 0 if no line joins them. */
export const LINE_STEP = new Int16Array(DELTA_SPAN);
/**
 * By role and delta to a centre cell: which of the centre's neighbours the role attacks on an
 * empty board, one bit for each of `DIRECTIONS`.
 */
export const NEIGHBOURS_IN_REACH = new Int32Array(ROLE_SPAN * DELTA_SPAN);

function recordRelation(offset: number, relation: number): void {
  RELATION[deltaOf(0, offset)] = relation;
  for (let role = KNIGHT; role <= KING; role++) {
    if ((ROLE_MOVEMENT[role] & relation) === 0) continue;
    DIRECTIONS.forEach((direction, index) => {
      const delta = deltaOf(0, offset - direction);
      if (delta >= 0 && delta < DELTA_SPAN) {
        NEIGHBOURS_IN_REACH[role * DELTA_SPAN + delta] |= 1 << index;
      }
    });
  }
}

for (const leap of LEAPS) recordRelation(leap, LEAP);
for (const step of UNIT_STEPS) {
  const direction = offsetOf(step);
  for (let distance = 1; distance < MAX_BOARD_SIZE; distance++) {
    recordRelation(direction * distance, lineKind(step) | (distance === 1 ? ADJACENT : 0));
    LINE_STEP[deltaOf(0, direction * distance)] = direction;
  }
}

/** Whether a role other than the pawn would attack `to` from `from` on an empty board. */
export function isInReach(role: RoleCode, from: Cell, to: Cell): boolean {
  return (RELATION[deltaOf(from, to)] & ROLE_MOVEMENT[role]) !== 0;
}

/** The cells strictly between two cells on a line; none if no line joins them. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const step = LINE_STEP[deltaOf(from, to)];
  const cells: Cell[] = [];
  for (let cell = from + step; step !== 0 && cell !== to; cell += step) cells.push(cell);
  return cells;
}
