import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: { '/progress': () => import('./ProgressScreen.tsx') },
} satisfies Feature;
