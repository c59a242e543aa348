import type { Snapshot } from '../../../../game/snapshot.ts';
import type { Role } from '../../../../rules/piece.ts';

export type Plan = 'trade' | 'promote' | 'corner';

/** With more pieces than this against it, the side that is ahead is not yet in an ending. */
const MOST_DEFENDERS = 3;
/** A king in three dimensions is hard to mate with less. */
const ENOUGH_QUEENS = 2;

/** How the side to move, which has a won game, should go about it. */
export function planFor({ pieces, turn }: Snapshot): Plan | undefined {
  const men = [...pieces.values()];
  const own = (role: Role): number =>
    men.filter((man) => man.side === turn && man.role === role).length;
  const defenders = men.filter(
    ({ side, role }) => side !== turn && role !== 'king' && role !== 'pawn',
  ).length;
  if (defenders > MOST_DEFENDERS) return undefined;
  if (own('pawn') > 0 && own('queen') < ENOUGH_QUEENS) return 'promote';
  return defenders > 0 ? 'trade' : 'corner';
}
