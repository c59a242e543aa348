import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: { '/': () => import('./NewGameScreen.tsx'), '/new': () => import('./NewGameScreen.tsx') },
} satisfies Feature;
