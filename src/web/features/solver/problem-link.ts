import { isLinkQuery, parseLinkQuery, writePositionQuery } from '../../../game/link.ts';
import { MAX_MATE_MOVES } from '../../../solver/limits.ts';
import type { MateProblem } from '../../../solver/types.ts';

export type Problem = Required<MateProblem>;

const EXAMPLE: Problem = {
  variant: 'raumschach',
  fen: '5/1R3/5/kp3/5|5/5/5/5/5|5/5/2N2/5/K2B1|5/5/5/5/5|5/5/5/5/5 w - - 0 1',
  maxMoves: 3,
};

/** The problem in a link's query, or an example if it has none. `mate` is the stipulation. */
export function readProblem(query: string): Problem {
  if (!isLinkQuery(query)) return EXAMPLE;
  const game = parseLinkQuery(query);
  const mate = Number(new URLSearchParams(query).get('mate'));
  const isStipulated = Number.isInteger(mate) && mate >= 1 && mate <= MAX_MATE_MOVES;
  return {
    variant: game.variant,
    fen: game.fen(),
    maxMoves: isStipulated ? mate : EXAMPLE.maxMoves,
  };
}

export function problemPath(
  { variant, fen, maxMoves }: Problem,
  screen: 'solver' | 'editor' = 'solver',
): string {
  return `/${screen}?${writePositionQuery(variant, fen)}&mate=${maxMoves}`;
}
