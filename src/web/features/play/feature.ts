import type { Feature } from '../../kit/navigation/feature.ts';
import { NewGameScreen } from './NewGameScreen.tsx';
import { PlayScreen } from './PlayScreen.tsx';

export default {
  routes: {},
  // One file compresses better than the dozens that these two would share with other screens.
  eagerRoutes: { '/': NewGameScreen, '/play': PlayScreen, '/play/:id': PlayScreen },
  section: 'play',
} satisfies Feature;
