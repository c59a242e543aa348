import type { Snapshot } from '../../../game/snapshot.ts';
import { type GameNode, pathTo } from '../../../game/tree.ts';
import type { Role, Side } from '../../../rules/piece.ts';
import type { Variant } from '../../../rules/variant.ts';
import { pieceValue } from '../../../variants/values.ts';

/** What `side` has captured on the way to `node`, the most valuable first. */
export function capturesBy(
  variant: Variant,
  side: Side,
  node: GameNode,
): { role: Role; count: number }[] {
  const taken = pathTo(node).flatMap(({ move }) => (move.side === side && move.captured) || []);
  return variant.roles
    .map((role) => ({ role, count: taken.filter((other) => other === role).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => pieceValue(variant, b.role) - pieceValue(variant, a.role));
}

/** In pawns, to the nearest half. Counted on the board, so that promotions and set-up positions come out right. */
export function materialLead(side: Side, { variant, pieces }: Snapshot): number {
  let lead = 0;
  for (const piece of pieces.values())
    lead += pieceValue(variant, piece.role) * (piece.side === side ? 1 : -1);
  return Math.round(2 * lead) / 2;
}
