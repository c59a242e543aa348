import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: { '/solver': () => import('./SolverScreen.tsx') },
  section: 'solver',
} satisfies Feature;
