import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: { '/endings': () => import('./EndingsScreen.tsx') },
} satisfies Feature;
