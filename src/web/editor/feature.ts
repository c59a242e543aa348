import { PencilRuler } from 'lucide-react';
import type { Feature } from '../app/feature.ts';

export default {
  routes: { '/editor': () => import('./EditorScreen.tsx') },
  nav: { path: '/editor', label: { en: 'Editor', de: 'Editor' }, icon: PencilRuler, order: 21 },
} satisfies Feature;
