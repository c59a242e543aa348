import {
  BookOpen,
  Crosshair,
  Globe,
  GraduationCap,
  History,
  Microscope,
  PencilRuler,
  Puzzle,
  Swords,
} from 'lucide-react';

/** The navigation's entries, in the groups in which they are shown. */
export const SECTION_GROUPS = [
  [
    { id: 'play', path: '/', icon: Swords },
    { id: 'online', path: '/online', icon: Globe },
    { id: 'games', path: '/games', icon: History },
  ],
  [
    { id: 'learn', path: '/learn', icon: GraduationCap },
    { id: 'handbook', path: '/handbook', icon: BookOpen },
    { id: 'puzzles', path: '/puzzles', icon: Puzzle },
  ],
  [
    { id: 'analysis', path: '/analysis', icon: Microscope },
    { id: 'editor', path: '/editor', icon: PencilRuler },
    { id: 'solver', path: '/solver', icon: Crosshair },
  ],
] as const;
