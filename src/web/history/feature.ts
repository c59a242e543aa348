import { History } from 'lucide-react';
import type { Feature } from '../app/feature.ts';

export default {
  routes: { '/games': () => import('./HistoryScreen.tsx') },
  nav: { path: '/games', label: { en: 'My games', de: 'Partien' }, icon: History, order: 3 },
} satisfies Feature;
