/** Accuracy halves with each 16 points of winning chance that a move gives away. */
const HALVING_LOSS = 0.16;
/** Keeps one terrible move from pulling a harmonic mean to nothing. */
const HARMONIC_FLOOR = 10;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** From 0 to 100. */
export function moveAccuracy(chanceLost: number): number {
  return 100 * 0.5 ** (Math.max(0, chanceLost) / HALVING_LOSS);
}

/**
 * Halfway between the arithmetic and the harmonic mean. The harmonic one lets a few bad moves
 * count, where a long run of easy moves would hide them.
 */
export function gameAccuracy(moveAccuracies: readonly number[]): number | undefined {
  if (moveAccuracies.length === 0) return undefined;
  const harmonic = 1 / mean(moveAccuracies.map((value) => 1 / Math.max(value, HARMONIC_FLOOR)));
  return (mean(moveAccuracies) + harmonic) / 2;
}
