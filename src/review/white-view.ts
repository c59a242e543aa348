import { negateScore, winningChance } from '../engine/score.ts';
import type { Score } from '../engine/types.ts';
import type { Side } from '../rules/piece.ts';
import type { VariantLike } from '../rules/variant.ts';

/** A score as people read it: for White, whoever is to move. */
export interface WhiteView {
  /** A mate that is on the board is `{ mate: 0 }` for either side; `chance` tells whose it is. */
  readonly score: Score;
  /** From 0 to 1. */
  readonly chance: number;
}

export function isCheckmate(score: Score): boolean {
  return 'mate' in score && score.mate === 0;
}

export function whiteView(variant: VariantLike, score: Score, turn: Side): WhiteView {
  if (isCheckmate(score)) return { score, chance: turn === 'white' ? 0 : 1 };
  const forWhite = turn === 'white' ? score : negateScore(score);
  return { score: forWhite, chance: winningChance(variant, forWhite) };
}
