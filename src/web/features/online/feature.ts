import { type ComponentType, lazy } from 'react';
import { withTexts } from '../../kit/i18n/language.ts';
import type { Feature } from '../../kit/navigation/feature.ts';
import { useOnlineGames } from '../../shared/saved-games/online-games.ts';
import { guestStore } from './guest-store.ts';

/** Only someone who has played online is connected on every screen, to be told of their games. */
const Banner = lazy<ComponentType>(async () => {
  await new Promise<void>((resolve) => {
    const check = (): void => void (guestStore.get().hasPlayed && resolve());
    guestStore.subscribe(check);
    check();
  });
  useOnlineGames.setState({ List: lazy(() => withTexts(import('./lobby/OwnGameList.tsx'))) });
  // Offline, with this part not yet cached, there are no games to follow either.
  return withTexts(import('./banner/Banner.tsx')).catch(() => ({ default: () => null }));
});

export default {
  routes: {
    '/online': () => import('./lobby/LobbyScreen.tsx'),
    '/online/account': () => import('./account/AccountScreen.tsx'),
    '/online/archive': () => import('./players/ArchiveScreen.tsx'),
    '/online/ladder': () => import('./players/LadderScreen.tsx'),
    '/online/players/:name': () => import('./players/ProfileScreen.tsx'),
    '/online/tournaments': () => import('./tournaments/TournamentsScreen.tsx'),
    '/online/tournaments/:id': () => import('./tournaments/TournamentScreen.tsx'),
    '/online/tournaments/:id/wall': () => import('./tournaments/WallScreen.tsx'),
    '/online/:id': () => import('./game/GameScreen.tsx'),
  },
  section: 'online',
  Banner,
} satisfies Feature;
