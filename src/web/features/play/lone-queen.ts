import type { Snapshot } from '../../../game/snapshot.ts';
import type { Variant } from '../../../rules/variant.ts';
import { loneQueenOf, usuallyWins } from '../../../variants/endings.ts';

/** Whether king and queen are known to draw against a bare king more often than not. */
function queenUsuallyDraws(variant: Variant): boolean {
  const figures = loneQueenOf(variant);
  return figures !== undefined && !usuallyWins(figures);
}

export function isDrawnQueenEnding({ variant, pieces }: Snapshot): boolean {
  return (
    queenUsuallyDraws(variant) &&
    pieces.size === 3 &&
    [...pieces.values()].some(({ role }) => role === 'queen')
  );
}
