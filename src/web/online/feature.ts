import { Globe } from 'lucide-react';
import type { Feature } from '../app/feature.ts';
import { guestStore } from './guest-store.ts';

/** Only someone who has played online is connected on every screen, to be told of their turn. */
function start(): void {
  const followIfPlayer = (): void => {
    if (!guestStore.get().hasPlayed) return;
    stop();
    // Offline, with this part not yet cached, there are no games to follow either.
    import('./own-games.ts').then(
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
  nav: { path: '/online', label: { en: 'Online', de: 'Online' }, icon: Globe, order: 2 },
  start,
} satisfies Feature;
