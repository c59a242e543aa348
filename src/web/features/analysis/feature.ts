import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: { '/analysis': () => import('./AnalysisScreen.tsx') },
} satisfies Feature;
