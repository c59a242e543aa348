import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: { '/progress': () => import('./ProgressScreen.tsx') },
  section: 'learn',
} satisfies Feature;
