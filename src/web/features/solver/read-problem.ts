import type { Game } from '../../../game/game.ts';
import { isLinkQuery, parseLinkQuery } from '../../../game/link.ts';
import { parseProblemQuery, problemOf } from '../../../solver/problem/formats.ts';
import { type Problem, tidyProblem } from '../../../solver/problem/problem.ts';
import { currentProblemStore, storedProblem } from './problem-store.ts';
import { withStipulation } from './restate.ts';

/**
 * A position that poses no problem takes the stipulation that was last in use. It arrives with White
 * to move unless someone said otherwise, so for helped play the turn goes to Black.
 */
export function problemIn(game: Game): Problem {
  const { stipulation } = storedProblem(currentProblemStore.get());
  const position = { variant: game.rules, fen: game.fen(), stipulation: '#1' };
  return problemOf(game) ?? withStipulation(tidyProblem(position), stipulation);
}

/** The problem in a link's query, or else the one that was last in the solver. */
export function readProblem(query: string): Problem {
  if (!isLinkQuery(query)) return storedProblem(currentProblemStore.get());
  return parseProblemQuery(query) ?? problemIn(parseLinkQuery(query));
}
