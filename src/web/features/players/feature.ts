import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: {
    '/online/archive': () => import('./ArchiveScreen.tsx'),
    '/online/ladder': () => import('./LadderScreen.tsx'),
    '/online/members': () => import('./MembersScreen.tsx'),
    '/online/players/:name': () => import('./ProfileScreen.tsx'),
  },
} satisfies Feature;
