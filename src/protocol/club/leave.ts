import * as z from 'zod/mini';
import type { Seat } from '../events.ts';

/** A stretch of game time in which a player's clocks stand in games by days. */
export interface Leave {
  readonly from: number;
  readonly until: number;
}

export interface OwnLeave {
  /** Of this calendar year. */
  readonly daysLeft: number;
  readonly current?: Leave;
}

/** For each seat, the leave that bears on the present position. */
export type LeaveInGame = Readonly<Record<Seat, readonly Leave[]>>;

export const LEAVE_DAYS_A_YEAR = 21;

export const leaveSchema = z.object({ days: z.int().check(z.gte(1), z.lte(LEAVE_DAYS_A_YEAR)) });

/** How much of the time between `from` and `until` is leave. */
export function leaveWithin(leaves: readonly Leave[], from: number, until: number): number {
  const overlaps = leaves.map((leave) => Math.min(leave.until, until) - Math.max(leave.from, from));
  return overlaps.reduce((sum, ms) => sum + Math.max(0, ms), 0);
}
