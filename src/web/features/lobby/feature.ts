import { lazy } from 'react';
import { withTexts } from '../../kit/i18n/language.ts';
import type { Feature } from '../../kit/navigation/feature.ts';
import { untilPlayedOnline } from '../../shared/online/guest-store.ts';
import { useOnlineGames } from '../../shared/saved-games/online-games.ts';

export default {
  routes: {
    '/online': () => import('./LobbyScreen.tsx'),
  },
  async start() {
    await untilPlayedOnline();
    useOnlineGames.setState({ List: lazy(() => withTexts(import('./OwnGameList.tsx'))) });
  },
} satisfies Feature;
