import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: { '/editor': () => import('./EditorScreen.tsx') },
} satisfies Feature;
