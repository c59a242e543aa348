import { create } from 'zustand';
import type { OwnGames } from '../../../client/client.ts';
import type { OwnGame } from '../../../protocol/messages.ts';
import { sideOfSeat } from '../../../protocol/record.ts';
import { waitsFor } from '../../../protocol/summary.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { setTitleBadge } from '../../kit/ui/title.ts';
import { useOnlineGames } from '../saved-games/online-games.ts';
import { sharedLink } from './link/shared-link.ts';

/** This player's games, by id. */
export const useOwnGames = create<OwnGames>(() => ({}));
/** The ids of those in which something has happened since the app was opened. */
export const livelyGames = new Set<string>();
let following = false;

export function isOwnTurn(game: OwnGame): boolean {
  return game.status === 'playing' && sideOfSeat(game, game.seat) === game.turn;
}

/** A challenge that names this player. */
export function isInvited({ status, seat }: OwnGame): boolean {
  return status === 'open' && seat === 'joiner';
}

export function opponentOf({ names, seat }: OwnGame): string | undefined {
  return names[seat === 'creator' ? 'joiner' : 'creator'];
}

/** From now on, keeps the list and its count in the navigation, the title and the badge up to date. */
export function followOwnGames(): void {
  if (following) return;
  following = true;
  sharedLink().ownGames((games) => {
    const before = useOwnGames.getState();
    for (const { id, seq } of Object.values(games)) if (seq > before[id]?.seq) livelyGames.add(id);
    useOwnGames.setState(games, true);
    const waiting = Object.values(games).filter((game) => waitsFor(game, game.seat));
    const toMove = waiting.map((game) => ({
      id: game.id,
      opponent: opponentOf(game) ?? '',
      variantName: (typeof game.variant === 'string' ? VARIANTS[game.variant] : game.variant).name,
    }));
    useOnlineGames.setState({ toMove });
    const count = waiting.length;
    // An app that is not installed has no badge, and may refuse one.
    navigator.setAppBadge?.(count).catch(() => {});
    setTitleBadge(count > 0 ? `(${count})` : '');
  });
}
