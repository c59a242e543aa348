import { GraduationCap } from 'lucide-react';
import type { Feature } from '../app/feature.ts';

export default {
  routes: {
    '/learn': () => import('./CoursesScreen.tsx'),
    '/learn/:course/:step': () => import('./LessonScreen.tsx'),
  },
  nav: { path: '/learn', label: { en: 'Learn', de: 'Lernen' }, icon: GraduationCap, order: 10 },
} satisfies Feature;
