import { checkArgument, type Kind } from '../notation/arguments.ts';
import { parseVariant } from '../notation/variant-id.ts';
import type { VariantLike } from '../rules/variant.ts';
import type { Score } from './types.ts';

const SCORE: Kind = [
  '{ cp } or { mate }',
  (score) => 'cp' in Object(score) || 'mate' in Object(score),
];

/** Makes +1.00 three points in four, in every rule set. */
export const CENTIPAWNS_PER_LOGIT = 100 / Math.log(3);

/** The same score for the other side. */
export function negateScore(score: Score): Score {
  return 'cp' in score ? { cp: 0 - score.cp } : { mate: 0 - score.mate };
}

/** The points that the side can expect, from 0 to 1. A score means the same in every rule set. */
export function winningChance(variant: VariantLike, score: Score): number {
  parseVariant(variant);
  checkArgument('A score', score, SCORE);
  if ('mate' in score) return score.mate > 0 ? 1 : 0;
  return 1 / (1 + Math.exp(-score.cp / CENTIPAWNS_PER_LOGIT));
}

/** `+1.25`, `-0.40`, `0.00`, `#3` or `#-2`. */
export function formatScore(score: Score): string {
  checkArgument('A score', score, SCORE);
  if ('mate' in score) return `#${score.mate}`;
  const cp = Math.round(score.cp) || 0;
  return `${cp > 0 ? '+' : ''}${(cp / 100).toFixed(2)}`;
}
