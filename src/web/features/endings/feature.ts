import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: { '/endings': () => import('./EndingsScreen.tsx') },
  section: 'learn',
} satisfies Feature;
