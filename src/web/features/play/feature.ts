import type { Feature } from '../../kit/navigation/feature.ts';
import { PlayScreen } from './PlayScreen.tsx';

export default {
  routes: { '/play/retry': () => import('./RetryScreen.tsx') },
  // One file compresses better than the dozens that it would share with other screens.
  eagerRoutes: { '/play': PlayScreen, '/play/:id': PlayScreen },
} satisfies Feature;
