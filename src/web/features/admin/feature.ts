import type { Feature } from '../../kit/navigation/feature.ts';
export default {
  routes: {
    '/online/admin': () => import('./AdminScreen.tsx'),
    '/online/about': () => import('./AboutScreen.tsx'),
  },
} satisfies Feature;
