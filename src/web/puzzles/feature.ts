import { Puzzle } from 'lucide-react';
import type { Feature } from '../app/feature.ts';

const screen = (): Promise<typeof import('./PuzzlesScreen.tsx')> => import('./PuzzlesScreen.tsx');

export default {
  routes: { '/puzzles': screen, '/puzzles/:variant/:id': screen },
  nav: { path: '/puzzles', label: { en: 'Puzzles', de: 'Aufgaben' }, icon: Puzzle, order: 12 },
} satisfies Feature;
