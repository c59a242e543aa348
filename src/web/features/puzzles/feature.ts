import type { Feature } from '../../kit/navigation/feature.ts';

const screen = (): Promise<typeof import('./PuzzlesScreen.tsx')> => import('./PuzzlesScreen.tsx');

export default {
  routes: { '/puzzles': screen, '/puzzles/daily': screen, '/puzzles/:variant/:id': screen },
} satisfies Feature;
