import type { Snapshot } from '../../../game/snapshot.ts';
import type { VariantId } from '../../../rules/variant.ts';

/** Whether king and queen force mate on a bare king. On 8×8×8 they do from 1% of positions. */
export const QUEEN_FORCES_MATE: Readonly<Record<VariantId, boolean>> = {
  raumschach: true,
  'raumschach-classic': true,
  hdc: false,
};

export function isDrawnQueenEnding({ variant, pieces }: Snapshot): boolean {
  return (
    !QUEEN_FORCES_MATE[variant.id] &&
    pieces.size === 3 &&
    [...pieces.values()].some(({ role }) => role === 'queen')
  );
}
