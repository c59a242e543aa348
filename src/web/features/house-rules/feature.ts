import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: { '/house-rules': () => import('./HouseRulesScreen.tsx') },
} satisfies Feature;
