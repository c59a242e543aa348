import { checkArgument, type Kind } from '../notation/arguments.ts';
import { parseVariant } from '../notation/variant-id.ts';
import type { VariantLike } from '../rules/variant.ts';
import { LOGISTIC_SCALE, weightsOf } from './eval/weights.ts';
import { isMateValue, movesToMate } from './search/values.ts';
import type { Score } from './types.ts';

const SCORE: Kind = [
  '{ cp } or { mate }',
  (score) => 'cp' in Object(score) || 'mate' in Object(score),
];

function unitsPerCentipawn(variant: VariantLike): number {
  return (weightsOf(parseVariant(variant)).pieceValues.pawn ?? 100) / 100;
}

/** A value of the search as it is shown. */
export function scoreOf(variant: VariantLike, value: number): Score {
  if (isMateValue(value)) return { mate: movesToMate(value) };
  return { cp: Math.round(value / unitsPerCentipawn(variant)) || 0 };
}

/** The same score for the other side. */
export function negateScore(score: Score): Score {
  return 'cp' in score ? { cp: 0 - score.cp } : { mate: 0 - score.mate };
}

/** The points that the side can expect, from 0 to 1, by the curve that the evaluation was fitted to. */
export function winningChance(variant: VariantLike, score: Score): number {
  checkArgument('A score', score, SCORE);
  if ('mate' in score) return score.mate > 0 ? 1 : 0;
  return 1 / (1 + Math.exp((-score.cp * unitsPerCentipawn(variant)) / LOGISTIC_SCALE));
}

/** `+1.25`, `-0.40`, `0.00`, `#3` or `#-2`. */
export function formatScore(score: Score): string {
  checkArgument('A score', score, SCORE);
  if ('mate' in score) return `#${score.mate}`;
  return `${score.cp > 0 ? '+' : ''}${(score.cp / 100).toFixed(2)}`;
}
