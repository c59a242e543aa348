import { Terrain } from '../engine/eval/terrain.ts';
import type { Snapshot } from '../game/snapshot.ts';
import { parseCell } from '../notation/cells.ts';
import { CELL_SPAN } from '../rules/cell.ts';
import { encodeSide, opposite, type Side } from '../rules/piece.ts';
import type { Variant } from '../rules/variant.ts';
import { capturedAt, originOf, type Step } from './steps.ts';

/** Further from promoting, a pawn is not yet in a race. */
const RACING_STEPS = 2;

/**
 * In a `race` a pawn gets to within a step of promoting, before any of the other side's does. In a
 * `tempo` it only gets further than it would have in the other line, and in a `step` with the first move.
 */
export interface Race {
  readonly kind: 'race' | 'tempo' | 'step';
  /** The line, up to that pawn's arrival. */
  readonly steps: readonly Step[];
  /** Where the pawn stands before the line. */
  readonly pawn: string;
}

function threatensPromotion(position: Snapshot, cell: string): boolean {
  const piece = position.pieces.get(cell);
  if (piece?.role !== 'pawn') return false;
  return position.reach(cell).some((to) => position.promotionAt(to, piece.side) === 'here');
}

/** Whether `side` has a pawn one step from promoting at the end of the steps. */
export function isAboutToPromote(steps: readonly Step[], side: Side): boolean {
  const { after } = steps[steps.length - 1];
  return [...after.pieces].some(
    ([cell, piece]) => piece.side === side && threatensPromotion(after, cell),
  );
}

/** The race that `side` leads in a line, if its pawn also lives to the line's end. */
export function raceIn(line: readonly Step[], side: Side): Race | undefined {
  const index = line.findIndex(
    ({ move, after }) => move.side === side && threatensPromotion(after, move.to),
  );
  if (index < 0) return undefined;
  const steps = line.slice(0, index + 1);
  const pawn = originOf(steps, line[index].move.to);
  const firstToPromote = line.find(({ move }) => move.promotion)?.move.side ?? side;
  if (
    isAboutToPromote(steps, opposite(side)) ||
    firstToPromote !== side ||
    capturedAt(line, pawn) >= 0
  )
    return undefined;
  return { kind: 'race', steps, pawn };
}

const terrains = new WeakMap<Variant, Terrain>();

/** The steps that a pawn on the cell needs to promote, with nothing in its way. */
function stepsLeft({ variant }: Snapshot, cell: string, side: Side): number {
  const terrain = terrains.get(variant) ?? new Terrain(variant);
  terrains.set(variant, terrain);
  const index = encodeSide(side) * CELL_SPAN + parseCell(variant, cell);
  return terrain.stepsToPromote[index] || Infinity;
}

/** What the foremost pawn of `side` still needs after a line; 0 if one has promoted in it. */
function distanceAfter(line: readonly Step[], side: Side): number {
  if (line.some(({ move }) => move.side === side && move.promotion)) return 0;
  const { after } = line[line.length - 1];
  const pawns = [...after.pieces].filter(([, man]) => man.side === side && man.role === 'pawn');
  return Math.min(...pawns.map(([cell]) => stepsLeft(after, cell, side)));
}

/**
 * The run by which `side` gains on the other side's pawns in `line` and not in `other`. Both lines
 * start from one position, and are compared after the same number of plies.
 */
export function tempoIn(
  line: readonly Step[],
  other: readonly Step[],
  side: Side,
): Race | undefined {
  const plies = Math.min(line.length, other.length);
  const [here, there] = [line, other].map((steps) => steps.slice(0, plies));
  const distance = distanceAfter(here, side);
  const gained = distanceAfter(there, side) - distance;
  const conceded = distanceAfter(there, opposite(side)) - distanceAfter(here, opposite(side));
  if (distance > RACING_STEPS || gained <= 0 || conceded >= gained) return undefined;
  const index = here.findIndex(
    (step, at) =>
      step.move.side === side &&
      distanceReached(step) === distance &&
      capturedAt(here.slice(at + 1), step.move.to) < 0,
  );
  if (index < 0) return undefined;
  const steps = here.slice(Number(here[0].move.side !== side), index + 1);
  return { kind: 'tempo', steps, pawn: originOf(steps, here[index].move.to) };
}

function distanceReached({ move, after }: Step): number {
  if (move.piece !== 'pawn') return Infinity;
  return move.promotion ? 0 : stepsLeft(after, move.to, move.side);
}

/** A line's first move, if it takes a pawn further in the race than `other` does, and safely so far. */
export function stepIn(line: readonly Step[], other: Step): Race | undefined {
  const [step, reply] = line;
  const distance = distanceReached(step);
  if (distance > RACING_STEPS || distance >= distanceReached(other)) return undefined;
  if (reply?.move.to === step.move.to) return undefined;
  return { kind: 'step', steps: [step], pawn: step.move.from };
}
