import { useRef } from 'react';
import type { Variant } from '../../../rules/variant.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { liveCoachStore } from '../coach/live-coach-store.ts';
import { gamesStore, type SavedGame } from '../saved-games/games-store.ts';
import { OPPONENTS } from '../saved-games/opponents.ts';
import { startGame } from '../saved-games/saved-game.ts';
import { suggestOpponent } from './own-rating.ts';

/** Makes a game and goes to it, once: the screen is still there for a double click's second half. */
export function useStartGame(): (start: () => SavedGame) => void {
  const started = useRef<SavedGame>(undefined);
  return (start) => {
    started.current ??= start();
    const { id, computer, fen } = started.current;
    const isFirstOpponent = computer?.character === OPPONENTS[0].strength.character;
    if (isFirstOpponent && !fen && liveCoachStore.get() === 'unasked') liveCoachStore.set('on');
    navigate(`/play/${id}`);
  };
}

/** Starts a game with White and no clock, against the suggested opponent. */
export function useQuickStart(): (variant: Variant) => void {
  const start = useStartGame();
  return (variant) =>
    start(() => {
      const { strength } = suggestOpponent(gamesStore.get());
      return startGame({ variant: variant.ref, computer: { side: 'black', ...strength } });
    });
}
