import { useEffect, useRef } from 'react';
import type { OwnGame } from '../../../../protocol/messages.ts';
import { navigate } from '../../../kit/navigation/router.ts';
import { isOnTheClock } from '../../../shared/online/calls.ts';

/** A wall stays on its projector, and nobody is pulled out of another game on a clock. */
function mayLeave(path: string, games: readonly OwnGame[]): boolean {
  const isAtBoard = games.some((game) => isOnTheClock(game) && path === `/online/${game.id}`);
  return !isAtBoard && !path.endsWith('/wall');
}

/** Takes a player to the board, once, when a tournament's round begins. */
export function useTournamentCall(games: readonly OwnGame[], path: string): void {
  const called = useRef(new Set<string>());
  useEffect(() => {
    for (const game of games) {
      const { id, tournament, status, plies } = game;
      if (!tournament || status !== 'playing' || plies >= 2 || called.current.has(id)) continue;
      called.current.add(id);
      // A game of days is not worth an interruption.
      const isDue = isOnTheClock(game) || path === `/online/tournaments/${tournament.id}`;
      if (isDue && mayLeave(path, games)) return navigate(`/online/${id}`);
    }
  });
}
