import { Globe, GraduationCap, Microscope, Puzzle, Swords } from 'lucide-react';

/** The navigation's entries. Each has `pages`, shown as tabs, and `also` other first parts of a path. */
export const SECTIONS = [
  { id: 'play', path: '/', icon: Swords, pages: ['new', 'games'], also: ['', 'play'] },
  { id: 'online', path: '/online', icon: Globe, pages: [], also: ['online'] },
  {
    id: 'learn',
    path: '/learn',
    icon: GraduationCap,
    pages: ['learn', 'handbook', 'progress'],
    also: ['intro'],
  },
  {
    id: 'puzzles',
    path: '/puzzles',
    icon: Puzzle,
    pages: ['puzzles', 'drills', 'endings'],
    also: [],
  },
  {
    id: 'tools',
    path: '/analysis',
    icon: Microscope,
    pages: ['analysis', 'editor', 'solver', 'house-rules'],
    also: ['problem'],
  },
] as const;

export type Section = (typeof SECTIONS)[number];

export function pageOf(path: string): string {
  return path.split('/')[1];
}

export function sectionOf(path: string): Section | undefined {
  return SECTIONS.find(({ pages, also }) => [...pages, ...also].some((it) => it === pageOf(path)));
}
