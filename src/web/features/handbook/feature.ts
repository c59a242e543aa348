import type { Feature } from '../../kit/navigation/feature.ts';

const screen: Feature['routes'][string] = () => import('./HandbookScreen.tsx');

export default {
  routes: {
    '/handbook': screen,
    '/handbook/:variant': screen,
    '/handbook/:variant/:page': screen,
  },
} satisfies Feature;
