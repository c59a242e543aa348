import { type Cell, MAX_BOARD_SIZE, offsetOf, type Step, stepsWithin } from './cell.ts';
import { SLIDE_KINDS, type SlideKind } from './rule-file.ts';

/**
 * The ways in which two cells can lie to each other, as bits: the three kinds of line, and above
 * them one for each shape of leap. A piece's movement is the set of those that it has.
 */
export type Relation = number;
export const ORTHOGONAL = 1;
export const ANY_LINE = 7;

/** How far a leap may reach along an axis. */
export const MAX_LEAP = 3;

function isMove(step: Step): boolean {
  return step.some((distance) => distance !== 0);
}

function shapeOf(step: Step): string {
  return step.map(Math.abs).sort().join();
}

function lineKind(step: Step): Relation {
  return 1 << (step.filter((distance) => distance !== 0).length - 1);
}

const UNIT_STEPS = stepsWithin(1).filter(isMove);
const LEAP_STEPS = stepsWithin(MAX_LEAP).filter(isMove);
const LEAP_SHAPES = [...new Set(LEAP_STEPS.map(shapeOf))];

function leapKind(step: Step): Relation {
  return (ANY_LINE + 1) << LEAP_SHAPES.indexOf(shapeOf(step));
}

export function movementOf(slides: readonly SlideKind[], leaps: readonly Step[]): Relation {
  const kinds = [...slides.map((kind) => 1 << SLIDE_KINDS.indexOf(kind)), ...leaps.map(leapKind)];
  return kinds.reduce((movement, kind) => movement | kind, 0);
}

const ADJACENT = movementOf([], UNIT_STEPS);

export const DIRECTION_COUNT = 26;

export const DIRECTIONS = Int32Array.from(UNIT_STEPS, offsetOf);

/** A set of indices into `DIRECTIONS`, a bit for each. */
export type StepSet = number;

export function directionsWhere(test: (offset: number) => boolean): StepSet {
  return DIRECTIONS.reduce((set, offset, index) => (test(offset) ? set | (1 << index) : set), 0);
}

/** The lowest index in a set that is not empty; `set & (set - 1)` is the set without it. */
export function firstOf(set: StepSet): number {
  return 31 - Math.clz32(set & -set);
}

const LONGEST_DELTA = 0x777;
export const DELTA_SPAN = 2 * LONGEST_DELTA + 1;

/** The index of a pair of cells in the tables below. */
export function deltaOf(from: Cell, to: Cell): number {
  return to - from + LONGEST_DELTA;
}

/** How two cells lie to each other. */
export const RELATION = new Int32Array(DELTA_SPAN);
/** The unit step from one cell towards another, or 0 if no line joins them. */
export const LINE_STEP = new Int16Array(DELTA_SPAN);

for (const step of LEAP_STEPS) RELATION[deltaOf(0, offsetOf(step))] = leapKind(step);
for (const step of UNIT_STEPS) {
  const direction = offsetOf(step);
  for (let distance = 1; distance < MAX_BOARD_SIZE; distance++) {
    RELATION[deltaOf(0, direction * distance)] |= lineKind(step);
    LINE_STEP[deltaOf(0, direction * distance)] = direction;
  }
}

/** The offsets that a movement reaches on an endless empty board, lowest first. */
export function offsetsOf(movement: Relation): number[] {
  const offsets: number[] = [];
  for (let delta = 0; delta < DELTA_SPAN; delta++)
    if (RELATION[delta] & movement) offsets.push(delta - LONGEST_DELTA);
  return offsets;
}

export function areNeighbours(one: Cell, other: Cell): boolean {
  return (RELATION[deltaOf(one, other)] & ADJACENT) !== 0;
}

/** Whether `cell` is strictly between two others on a line. */
export function liesBetween(one: Cell, cell: Cell, other: Cell): boolean {
  const line = LINE_STEP[deltaOf(one, cell)];
  return line !== 0 && line === LINE_STEP[deltaOf(cell, other)];
}

/** The cells strictly between two cells on a line; none if no line joins them. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const step = LINE_STEP[deltaOf(from, to)];
  const cells: Cell[] = [];
  for (let cell = from + step; step !== 0 && cell !== to; cell += step) cells.push(cell);
  return cells;
}
