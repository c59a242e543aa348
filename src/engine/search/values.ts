/** No line of the search is longer. */
export const MAX_PLY = 100;
export const MAX_DEPTH = 64;
/** How often the search asks whether it must stop. */
export const NODES_BETWEEN_POLLS = 128;

/** Mating at once; each ply further away is worth one less. */
export const MATE = 32000;
export const INFINITE = MATE + 1;
export const NO_VALUE = MATE + 2;
/** Values at least this far from zero are mates. */
export const MATE_BOUND = MATE - 2 * MAX_PLY;

export function isMateValue(value: number): boolean {
  return Math.abs(value) >= MATE_BOUND;
}

/** Positive when the side to move mates. */
export function movesToMate(value: number): number {
  return value > 0 ? (MATE - value + 1) >> 1 : 0 - ((MATE + value) >> 1);
}
