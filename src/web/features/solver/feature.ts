import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: {
    '/solver': () => import('./workbench/SolverScreen.tsx'),
    '/problem': () => import('./challenge/ChallengeScreen.tsx'),
  },
} satisfies Feature;
