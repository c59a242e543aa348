import type { Snapshot } from '../../../game/snapshot.ts';
import { type GameNode, pathTo } from '../../../game/tree.ts';
import { ROLES, type Role, type Side } from '../../../rules/piece.ts';

/** In pawns: round figures near the engine's own, for display only. */
const VALUES: Readonly<Record<Role, number>> = {
  pawn: 1,
  unicorn: 3,
  rook: 4,
  bishop: 5,
  knight: 5,
  duke: 10,
  queen: 14,
  king: 0,
};

const MOST_VALUABLE_FIRST = ROLES.toSorted((a, b) => VALUES[b] - VALUES[a]);

/** What `side` has captured on the way to `node`. */
export function capturesBy(side: Side, node: GameNode): { role: Role; count: number }[] {
  const taken = pathTo(node).flatMap(({ move }) => (move.side === side && move.captured) || []);
  return MOST_VALUABLE_FIRST.map((role) => ({
    role,
    count: taken.filter((other) => other === role).length,
  })).filter(({ count }) => count > 0);
}

/** Counted on the board, so that promotions and set-up positions come out right. */
export function materialLead(side: Side, snapshot: Snapshot): number {
  let lead = 0;
  for (const piece of snapshot.pieces.values())
    lead += piece.side === side ? VALUES[piece.role] : -VALUES[piece.role];
  return lead;
}
