import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: { '/new': () => import('./NewGameScreen.tsx') },
} satisfies Feature;
