import { useRef } from 'react';
import { navigate } from '../../kit/navigation/router.ts';
import type { SavedGame } from '../../shared/saved-games/games-store.ts';

/** Makes a game and goes to it, once: the screen is still there for a double click's second half. */
export function useStartGame(): (start: () => SavedGame) => void {
  const started = useRef<SavedGame>(undefined);
  return (start) => {
    started.current ??= start();
    navigate(`/play/${started.current.id}`);
  };
}
