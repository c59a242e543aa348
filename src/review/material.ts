import type { Snapshot } from '../game/snapshot.ts';
import { opposite, type Role, type Side } from '../rules/piece.ts';
import { pieceValue } from '../variants/values.ts';
import { playLine, type Step } from './steps.ts';

const KING_WORTH = 1000;

/** In pawns. The king outweighs everything. */
export function worth({ variant }: Snapshot, role: Role): number {
  return role === 'king' ? KING_WORTH : pieceValue(variant, role);
}

/** The worth of the piece on a cell. */
export function worthAt(position: Snapshot, cell: string): number {
  const piece = position.pieces.get(cell);
  return piece ? worth(position, piece.role) : 0;
}

/** What a move wins by capture and promotion, before any reply. */
export function gainOf({ before, move: { captured, promotion } }: Step): number {
  return (captured ? worth(before, captured) : 0) + (promotion ? worth(before, promotion) - 1 : 0);
}

/** What `side` has won by the end of the steps, less what it has lost. */
export function netGain(steps: readonly Step[], side: Side): number {
  return steps.reduce((sum, step) => sum + (step.move.side === side ? 1 : -1) * gainOf(step), 0);
}

function cheapestCapture(position: Snapshot, cell: string): Step | undefined {
  const attackers = position
    .attackers(cell, position.turn)
    .sort((a, b) => worthAt(position, a) - worthAt(position, b));
  for (const from of attackers) {
    const promotes =
      position.pieces.get(from)?.role === 'pawn' &&
      position.promotionAt(cell, position.turn) === 'here';
    const [promotion] = promotes
      ? position.variant.promotions.toSorted((a, b) => worth(position, b) - worth(position, a))
      : [];
    try {
      return playLine(position, [{ from, to: cell, promotion }])[0];
    } catch {
      // It is pinned, or the capture leaves a check unanswered.
    }
  }
  return undefined;
}

/** What the side to move nets by the legal captures on a cell, each side stopping when it likes. */
export function exchangeGain(position: Snapshot, cell: string): number {
  if (position.pieces.get(cell)?.side !== opposite(position.turn)) return 0;
  const capture = cheapestCapture(position, cell);
  return capture ? Math.max(0, gainOf(capture) - exchangeGain(capture.after, cell)) : 0;
}
