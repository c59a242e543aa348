import { create } from 'zustand';
import type { OwnGame } from '../../../protocol/messages.ts';
import { sideOfSeat } from '../../../protocol/record.ts';
import { setNavBadge } from '../../kit/navigation/nav-badges.ts';
import { setTitleBadge } from '../../kit/ui/title.ts';
import { guestStore } from './guest-store.ts';
import { sharedLink } from './link/shared-link.ts';

/** This guest's games, by id. */
export const useOwnGames = create<Readonly<Record<string, OwnGame>>>(() => ({}));
let following = false;

export function isOwnTurn(game: OwnGame): boolean {
  return game.status === 'playing' && sideOfSeat(game, game.seat) === game.turn;
}

function show(games: Readonly<Record<string, OwnGame>>): void {
  useOwnGames.setState(games, true);
  const count = Object.values(games).filter(isOwnTurn).length;
  setNavBadge('/online', count);
  setTitleBadge(count > 0 ? `(${count})` : '');
}

function merge(changed: readonly OwnGame[]): void {
  const games = { ...useOwnGames.getState() };
  // The whole list and a single change can overtake each other.
  for (const game of changed) if (game.seq >= (games[game.id]?.seq ?? 0)) games[game.id] = game;
  show(games);
}

/** From now on, keeps the list and its count in the navigation and the tab's title up to date. */
export function followOwnGames(): void {
  if (following) return;
  following = true;
  const link = sharedLink();
  let { secret } = guestStore.get();
  link.follow(
    () => {
      if (secret !== guestStore.get().secret) show({});
      secret = guestStore.get().secret;
      link.subscribe({ type: 'my-games' });
    },
    (message) => message.type === 'my-games' && merge(message.games),
  );
}
