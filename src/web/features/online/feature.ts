import { lazy } from 'react';
import { withTexts } from '../../kit/i18n/language.ts';
import type { Feature } from '../../kit/navigation/feature.ts';
import { useOnlineGames } from '../../shared/saved-games/online-games.ts';
import { guestStore } from './guest-store.ts';

/** Only someone who has played online is connected on every screen, to be told of their turn. */
function start(): void {
  const followIfPlayer = (): void => {
    if (!guestStore.get().hasPlayed) return;
    stop();
    useOnlineGames.setState({ List: lazy(() => withTexts(import('./lobby/OwnGameList.tsx'))) });
    // Offline, with this part not yet cached, there are no games to follow either.
    withTexts(import('./own-games.ts')).then(
      ({ followOwnGames }) => followOwnGames(),
      () => {},
    );
  };
  const stop = guestStore.subscribe(followIfPlayer);
  followIfPlayer();
}

export default {
  routes: {
    '/online': () => import('./lobby/LobbyScreen.tsx'),
    '/online/:id': () => import('./game/GameScreen.tsx'),
  },
  section: 'online',
  start,
} satisfies Feature;
