import type { Feature } from '../../kit/navigation/feature.ts';

export default {
  routes: {
    '/online/tournaments': () => import('./TournamentsScreen.tsx'),
    '/online/tournaments/:id': () => import('./TournamentScreen.tsx'),
    '/online/tournaments/:id/wall': () => import('./WallScreen.tsx'),
  },
} satisfies Feature;
