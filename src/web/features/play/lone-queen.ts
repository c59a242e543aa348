import type { Snapshot } from '../../../game/snapshot.ts';
import type { Variant } from '../../../rules/variant.ts';
import { factsOf } from '../../../variants/built-in.ts';

/** Whether king and queen are known to draw against a bare king more often than not. */
export function queenUsuallyDraws(variant: Variant): boolean {
  const facts = factsOf(variant);
  return facts !== undefined && facts.loneQueen.percentWon < 50;
}

export function isDrawnQueenEnding({ variant, pieces }: Snapshot): boolean {
  return (
    queenUsuallyDraws(variant) &&
    pieces.size === 3 &&
    [...pieces.values()].some(({ role }) => role === 'queen')
  );
}
