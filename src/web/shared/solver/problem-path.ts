import { writeProblemQuery } from '../../../solver/problem/formats.ts';
import type { Problem } from '../../../solver/problem/problem.ts';

/** The screen `problem` poses it as a challenge. */
export function problemPath(problem: Problem, screen: 'solver' | 'editor' | 'problem'): string {
  return `/${screen}?${writeProblemQuery(problem)}`;
}
