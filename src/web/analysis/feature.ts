import { Microscope } from 'lucide-react';
import type { Feature } from '../app/feature.ts';

export default {
  routes: { '/analysis': () => import('./AnalysisScreen.tsx') },
  nav: { path: '/analysis', label: { en: 'Analysis', de: 'Analyse' }, icon: Microscope, order: 20 },
} satisfies Feature;
