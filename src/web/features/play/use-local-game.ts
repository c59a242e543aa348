import { useEffect, useSyncExternalStore } from 'react';
import { useMoveSound } from '../../shared/game/use-game.ts';
import type { LocalGame } from './local-game.ts';

/** Runs the game for as long as the component is shown, and renders it again at every change. */
export function useLocalGame(local: LocalGame): void {
  useSyncExternalStore(local.subscribe, local.revision);

  useEffect(() => {
    const close = local.open();
    // Fired on reload too, and the last event that a phone is sure to send before it drops a page.
    document.addEventListener('visibilitychange', local.saveClock);
    addEventListener('pagehide', local.saveClock);
    return () => {
      document.removeEventListener('visibilitychange', local.saveClock);
      removeEventListener('pagehide', local.saveClock);
      close();
    };
  }, [local]);

  useMoveSound(local.tip);
}
