import type { Feature } from '../../kit/navigation/feature.ts';
import { onlineBanner } from '../../shared/online/banner.ts';

export default {
  routes: {
    '/online/account': () => import('./AccountScreen.tsx'),
  },
  Banner: onlineBanner(() => import('./MovedNotice.tsx')),
} satisfies Feature;
