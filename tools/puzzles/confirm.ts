import type { VariantId } from '../../src/rules/variant.ts';
import { CLEAR_LEAD, compareMoves, confirmBest, FIRST_SEARCH, GLANCE } from './clear-best.ts';
import type { Draft } from './draft.ts';
import { type Purpose, purposeOf } from './goal.ts';
import { proveMate } from './prove-mate.ts';

type Solution = Pick<Draft, 'goal' | 'line' | 'payoff' | 'threat'>;

const LONGEST_MATE = 3;

function solveMate(variant: VariantId, fen: string, { moves }: Purpose): Solution | undefined {
  const length = (moves.length + 1) / 2;
  if (!Number.isInteger(length) || length > LONGEST_MATE) return undefined;
  const line = proveMate(variant, fen, length);
  return line && { goal: 'mate', line };
}

/**
 * The solution, if two searches agree on one clearly best move at each step. It runs until the goal
 * is reached, or stops one move short where there are several ways to collect.
 */
export function confirm(
  variant: VariantId,
  fen: string,
  isWanted: (purpose: Purpose) => boolean,
): Solution | undefined {
  const glance = compareMoves({ variant, fen }, GLANCE);
  if (!glance || glance.lead < CLEAR_LEAD / 2) return undefined;
  const first = compareMoves({ variant, fen }, FIRST_SEARCH);
  const guess = first && purposeOf(variant, fen, first);
  if (!guess || !isWanted(guess)) return undefined;
  if (guess.goal === 'mate') return solveMate(variant, fen, guess);
  const opening = confirmBest({ variant, fen }, first);
  if (!opening) return undefined;

  let { moves } = opening.best;
  for (let length = 1; ; length += 2) {
    const purpose = purposeOf(variant, fen, { ...opening, best: { ...opening.best, moves } });
    if (!purpose || purpose.goal === 'mate' || !isWanted(purpose)) return undefined;
    const solution = { goal: purpose.goal, line: moves.slice(0, length), threat: purpose.threat };
    if (purpose.moves.length === length) return solution;
    if (purpose.moves.length < length) return undefined;

    const game = { variant, fen, moves: moves.slice(0, length + 1) };
    const next = compareMoves(game, FIRST_SEARCH);
    const deeper = next && confirmBest(game, next);
    if (!deeper) {
      const payoff = purpose.moves.slice(length).map(({ uci }) => uci);
      return payoff.length === 2 ? { ...solution, payoff } : undefined;
    }
    if ('mate' in deeper.best.score) return undefined;
    moves = [...game.moves, ...deeper.best.moves];
  }
}
