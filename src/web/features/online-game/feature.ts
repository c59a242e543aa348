import type { Feature } from '../../kit/navigation/feature.ts';
import { onlineBanner } from '../../shared/online/banner.ts';

export default {
  routes: {
    '/online/:id': () => import('./GameScreen.tsx'),
  },
  Banner: onlineBanner(() => import('./banner/Banner.tsx')),
} satisfies Feature;
