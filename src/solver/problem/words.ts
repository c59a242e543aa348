import type { Verdict } from './solution.ts';

export const ENGLISH = {
  white: 'White',
  black: 'Black',
  whiteBegins: 'White to move',
  blackBegins: 'Black to move',
  diagram: 'diagram',
  intended: 'solutions',
  setPlay: 'Set play',
  tries: 'Tries',
  solution: 'Solution',
  solutions: 'Solutions',
  shorter: 'Short solutions',
  threat: 'threat',
  zugzwang: 'zugzwang',
  but: 'but',
  dual: 'dual',
  short: 'short',
  more: 'more',
  withDuals: 'Some variations have duals.',
  incomplete: 'The search did not finish, so there may be more.',
  searched: 'No solution is missing up to move',
  verdict: {
    sound: 'Sound.',
    cooked: 'Cooked: more solutions than intended.',
    short: 'Cooked: there is a shorter solution.',
    dual: 'Unsound: a solution has duals.',
    'too-few': 'Fewer solutions than intended.',
    'no-solution': 'No solution.',
    checkmate: 'The position is already checkmate.',
    stalemate: 'The position is already stalemate.',
    unfinished: 'Not settled.',
  } satisfies Record<Verdict, string>,
};

/** The few words of a written solution, in one language. */
export type SolutionWords = typeof ENGLISH;
