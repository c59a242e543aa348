import { type ComponentType, lazy } from 'react';
import { withTexts } from '../../kit/i18n/language.ts';
import type { Feature } from '../../kit/navigation/feature.ts';
import { untilPlayedOnline } from '../../shared/online/guest-store.ts';

/** Only someone who has played online is connected on every screen, to be told of their games. */
const Banner = lazy<ComponentType>(async () => {
  await untilPlayedOnline();
  // Offline, with this part not yet cached, there are no games to follow either.
  return withTexts(import('./banner/Banner.tsx')).catch(() => ({ default: () => null }));
});

export default {
  routes: {
    '/online/:id': () => import('./GameScreen.tsx'),
  },
  Banner,
} satisfies Feature;
