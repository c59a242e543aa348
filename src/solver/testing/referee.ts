import { Snapshot } from '../../game/snapshot.ts';
import { parsePosition } from '../../notation/position.ts';
import { parseVariant } from '../../notation/variant-id.ts';
import { writeUci } from '../../notation/write-move.ts';
import type { MoveCode } from '../../rules/move.ts';
import type { Position } from '../../rules/position.ts';
import type { VariantLike } from '../../rules/variant.ts';
import type { Problem } from '../problem/problem.ts';
import type { ProblemSolution } from '../problem/solution.ts';
import { customaryTurn, parseStipulation, type Stipulation } from '../problem/stipulation.ts';
import { after, forces, helpedLines, isKey, isSelfish, movesUnder } from './brute-problems.ts';
import { randomFen } from './positions.ts';

/** A solution in a form that does not depend on the order of the search. */
export type Summary = Record<'solutions' | 'shorter' | 'tries' | 'set', string[]>;

export function summarise(found: ProblemSolution): Summary {
  const sorted = (lines: ProblemSolution['solutions']): string[] =>
    lines.map((line) => line.join(' ')).sort();
  return {
    solutions: sorted(found.solutions),
    shorter: sorted(found.shorter),
    tries: sorted(found.tries.map(({ move, refutation }) => [move, refutation])),
    set: sorted([...found.setLines, ...found.setPlay.map(({ defence }) => [defence])]),
  };
}

function refereeForced(position: Position, { goal, moves }: Stipulation): Summary {
  const name = (move: MoveCode): string => writeUci(position.variant, move);
  const isMet = (move: MoveCode): boolean =>
    after(position, move, () => forces(position, goal, moves - 1));
  const keys = movesUnder(position, goal).filter((move) => isKey(position, move, goal, moves));
  const summary: Summary = { solutions: keys.map(name).sort(), shorter: [], tries: [], set: [] };
  if (moves === 1 && !isSelfish(goal)) return summary;
  for (const move of movesUnder(position, goal)) {
    const refutations = after(position, move, () =>
      movesUnder(position, goal).filter((reply) => !isMet(reply)),
    );
    if (refutations.length === 1) summary.tries.push(`${name(move)} ${name(refutations[0])}`);
  }
  summary.tries.sort();
  if (position.inCheck()) return summary;
  position.pass();
  return { ...summary, set: movesUnder(position, goal).filter(isMet).map(name).sort() };
}

function refereeHelped(position: Position, stipulation: Stipulation): Summary {
  const { kind, play, moves, beginnerEnds } = stipulation;
  const plies =
    play === 'series' ? moves + Number(!beginnerEnds) : 2 * moves - Number(kind === 'hs#');
  const byLength = Array.from({ length: Math.ceil(moves) }, (_, fewer) =>
    helpedLines(position, stipulation, plies - (play === 'series' ? fewer : 2 * fewer)),
  ).reverse();
  const solutions = byLength[byLength.length - 1].sort();
  const summary = { solutions, shorter: byLength.slice(0, -1).flat().sort(), tries: [], set: [] };
  if (position.inCheck() || (play === 'series' && beginnerEnds)) return summary;
  position.pass();
  const set = helpedLines(position, stipulation, play === 'series' ? 1 : plies - 1);
  return { ...summary, set: set.sort() };
}

/** What brute force finds. */
export function referee({ variant, fen, stipulation }: Problem): Summary {
  const terms = parseStipulation(stipulation);
  const position = parsePosition(parseVariant(variant), fen);
  return (terms.play === 'forced' ? refereeForced : refereeHelped)(position, terms);
}

/** The king in lower case stands in a corner, and is the one to be caught, in a selfmate too. */
export function randomProblem(
  variant: VariantLike,
  stipulation: string,
  letters: string,
  random: () => number,
): Problem {
  const terms = parseStipulation(stipulation);
  const turn = isSelfish(terms.goal) ? 'black' : customaryTurn(terms);
  for (;;) {
    const position = Snapshot.fromFen(variant, randomFen(variant, letters, random)).with({ turn });
    if (position.legalMoves().length > 0) return { variant, fen: position.fen(), stipulation };
  }
}
