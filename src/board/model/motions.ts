import type { Snapshot } from '../../game/snapshot.ts';
import type { Piece } from '../../rules/piece.ts';
import type { CellPair } from '../props.ts';

/** A castling, or a capture taken back, puts two pieces on new cells. More is a jump, not a move. */
const MOST_CHANGES = 2;

function missingFrom(other: Snapshot, { pieces }: Snapshot): [string, Piece][] {
  return [...pieces].filter(([cell, { side, role }]) => {
    const there = other.pieces.get(cell);
    return there?.side !== side || there.role !== role;
  });
}

/** Which pieces slid where, from the difference of two positions, so it works backwards too. */
export function motionsBetween(before: Snapshot, after: Snapshot): CellPair[] {
  if (before.variant.key !== after.variant.key) return [];
  const left = missingFrom(after, before);
  const arrived = missingFrom(before, after);
  if (left.length > MOST_CHANGES || arrived.length > MOST_CHANGES) return [];
  return arrived.flatMap(([to, piece]) => {
    const allies = left.filter(([cell, { side }]) => side === piece.side && cell !== to);
    const origin =
      allies.find(([, { role }]) => role === piece.role) ??
      allies.find(([, { role }]) => role === 'pawn' || piece.role === 'pawn');
    return origin ? [{ from: origin[0], to }] : [];
  });
}
