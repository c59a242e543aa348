import * as z from 'zod/mini';
import { between, type Shape } from '../schema.ts';

/** A stretch of game time in which a player's clocks stand in games by days. */
const spanSchema = z.object({ from: z.number(), until: z.number() });
export type Leave = Shape<typeof spanSchema>;

/** `daysLeft` is of this calendar year. */
export const ownLeaveSchema = z.object({ daysLeft: z.int(), current: z.optional(spanSchema) });
export type OwnLeave = Shape<typeof ownLeaveSchema>;

/** For each seat, the leave that bears on the present position. */
export const leaveInGameSchema = z.object({
  creator: z.array(spanSchema),
  joiner: z.array(spanSchema),
});
export type LeaveInGame = Shape<typeof leaveInGameSchema>;

export const LEAVE_DAYS_A_YEAR = 21;

export const leaveSchema = z.object({ days: between(1, LEAVE_DAYS_A_YEAR) });

/** How much of the time between `from` and `until` is leave. */
export function leaveWithin(leaves: readonly Leave[], from: number, until: number): number {
  const overlaps = leaves.map((leave) => Math.min(leave.until, until) - Math.max(leave.from, from));
  return overlaps.reduce((sum, ms) => sum + Math.max(0, ms), 0);
}
