import type { Game } from '../../../game/game.ts';
import { TriagonalError } from '../../../notation/error.ts';
import { problemOf, writeProblemQuery } from '../../../solver/problem/formats.ts';
import type { Problem } from '../../../solver/problem/problem.ts';
import { firstTwinFault } from './twin-faults.ts';

/** The screen `problem` poses it as a challenge. */
export function problemPath(problem: Problem, screen: 'solver' | 'editor' | 'problem'): string {
  return `/${screen}?${writeProblemQuery(problem)}`;
}

/** For a game that only poses a problem, whose answer an analysis board would give away. */
export function challengePath(game: Game): string | undefined {
  if (game.root.children.length > 0) return undefined;
  try {
    const problem = problemOf(game);
    return problem && problemPath(problem, firstTwinFault(problem) ? 'solver' : 'problem');
  } catch (error) {
    // A stipulation that the solver lacks, such as a study's, leaves it an ordinary position.
    if (error instanceof TriagonalError) return undefined;
    throw error;
  }
}
