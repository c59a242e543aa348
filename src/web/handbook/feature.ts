import { BookOpen } from 'lucide-react';
import type { Feature } from '../app/feature.ts';

const screen: Feature['routes'][string] = () => import('./HandbookScreen.tsx');

export default {
  routes: {
    '/handbook': screen,
    '/handbook/:variant': screen,
    '/handbook/:variant/:page': screen,
  },
  nav: { path: '/handbook', label: { en: 'Handbook', de: 'Handbuch' }, icon: BookOpen, order: 11 },
} satisfies Feature;
