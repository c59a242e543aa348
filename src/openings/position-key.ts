import type { Position } from '../rules/position.ts';

/** The two halves of a hash have 30 bits each, and a number holds 53. */
const HIGH_MASK = 2 ** 23 - 1;

/** The same for a position however it was reached, whatever its move counters say. */
export function positionKey({ hashLow, hashHigh }: Position): number {
  return (hashHigh & HIGH_MASK) * 2 ** 30 + hashLow;
}
