import { Swords } from 'lucide-react';
import type { Feature } from '../app/feature.ts';
import { NewGameScreen } from './NewGameScreen.tsx';
import { PlayScreen } from './PlayScreen.tsx';

export default {
  routes: {},
  // One file compresses better than the dozens that these two would share with other screens.
  eagerRoutes: { '/': NewGameScreen, '/play': PlayScreen, '/play/:id': PlayScreen },
  nav: { path: '/', label: { en: 'Play', de: 'Spielen' }, icon: Swords, order: 1 },
} satisfies Feature;
