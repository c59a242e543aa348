import { Swords } from 'lucide-react';
import type { Feature } from '../app/feature.ts';

export default {
  routes: {
    '/': () => import('./NewGameScreen.tsx'),
    '/play': () => import('./PlayScreen.tsx'),
    '/play/:id': () => import('./PlayScreen.tsx'),
  },
  nav: { path: '/', label: { en: 'Play', de: 'Spielen' }, icon: Swords, order: 1 },
} satisfies Feature;
