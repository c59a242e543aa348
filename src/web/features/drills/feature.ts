import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: {
    '/drills': () => import('./DrillsScreen.tsx'),
    '/drills/:variant/:drill': () => import('./DrillScreen.tsx'),
  },
} satisfies Feature;
