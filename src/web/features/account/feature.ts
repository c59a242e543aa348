import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: {
    '/online/account': () => import('./AccountScreen.tsx'),
  },
} satisfies Feature;
