// Other programs give scores in pawns, and so did versions 0.1 and 0.2.
import { pawnUnits } from '../engine/eval/guesses.ts';
import { CENTIPAWNS_PER_LOGIT } from '../engine/score.ts';
import type { Score } from '../engine/types.ts';
import { isBuiltIn, type Variant, type VariantId } from '../rules/variant.ts';

// Stored reviews were judged by these, so they do not follow the evaluation.
const PAWN_UNITS: Readonly<Record<VariantId, number>> = {
  raumschach: 163,
  'raumschach-classic': 163,
  hdc: 76,
};
const UNITS_PER_LOGIT = 400;

/** The score of being a pawn ahead. */
function pawnScore(variant: Variant): number {
  const units = isBuiltIn(variant) ? PAWN_UNITS[variant.id] : Math.round(pawnUnits(variant));
  return (CENTIPAWNS_PER_LOGIT * units) / UNITS_PER_LOGIT;
}

/** Not rounded, so that every verdict stays as it was. */
export function fromPawns(variant: Variant, score: Score): Score {
  return 'cp' in score ? { cp: (score.cp * pawnScore(variant)) / 100 } : score;
}
