import type { Point } from '../../diagram/stack-projection.ts';
import type { Surface } from './surface.ts';

/** A finger on its way down cannot be stopped sooner. */
const REACTION_MS = 400;

/** A move has brought up its slice. */
export interface Shift {
  readonly time: number;
  readonly before: Surface;
}

/** Whether a press was aimed at a cell that has just given way to another. */
export function isOvertaken(point: Point, time: number, surface: Surface, shift: Shift): boolean {
  return (
    time - shift.time < REACTION_MS &&
    shift.before.cellAt(point)?.cell !== surface.cellAt(point)?.cell
  );
}
