import { Crosshair } from 'lucide-react';
import type { Feature } from '../app/feature.ts';

export default {
  routes: { '/solver': () => import('./SolverScreen.tsx') },
  nav: { path: '/solver', label: { en: 'Solver', de: 'Löser' }, icon: Crosshair, order: 22 },
} satisfies Feature;
