import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: {
    '/learn': () => import('./CoursesScreen.tsx'),
    '/learn/:course/:step': () => import('./LessonScreen.tsx'),
  },
} satisfies Feature;
