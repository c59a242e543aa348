import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: { '/games': () => import('./HistoryScreen.tsx') },
} satisfies Feature;
