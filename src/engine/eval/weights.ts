import { decodeRole, ROLE_SPAN } from '../../rules/piece.ts';
import type { Weights } from '../../rules/rule-file.ts';
import { isBuiltIn, type Variant, type VariantId } from '../../rules/variant.ts';
import { definitionOf } from '../../variants/built-in.ts';
import hdc from '../../variants/hdc/weights.generated.json' with { type: 'json' };
import raumschach from '../../variants/raumschach/weights.generated.json' with { type: 'json' };
import raumschachClassic from '../../variants/raumschach-classic/weights.generated.json' with {
  type: 'json',
};
import { FEATURE_COUNT, FEATURE_GROUPS } from './features.ts';
import { guessWeights } from './guesses.ts';

export type { Weights };

const LEARNED_WEIGHTS: Readonly<Record<VariantId, Weights>> = {
  raumschach,
  'raumschach-classic': raumschachClassic,
  hdc,
};

const guessed = new WeakMap<Variant, Weights>();

export function weightsOf(variant: Variant): Weights {
  if (isBuiltIn(variant)) return LEARNED_WEIGHTS[variant.id];
  const { weights: tuned } = definitionOf(variant);
  // A piece that was added after the tuning would be worth nothing.
  if (tuned && variant.roles.every((role) => role === 'king' || tuned.pieceValues[role]))
    return tuned;
  const weights = guessed.get(variant) ?? guessWeights(variant);
  guessed.set(variant, weights);
  return weights;
}

/** The lead, in the evaluation's units, at which the odds of winning are e to 1. */
export const LOGISTIC_SCALE = 400;

/** Each feature's opening weight, followed by its ending weight. */
export function flattenWeights({ opening, ending }: Weights): Int16Array {
  const flat = new Int16Array(2 * FEATURE_COUNT);
  for (const { name, start, size } of FEATURE_GROUPS) {
    for (let index = 0; index < size; index++) {
      flat[2 * (start + index)] = opening[name]?.[index] ?? 0;
      flat[2 * (start + index) + 1] = ending[name]?.[index] ?? 0;
    }
  }
  return flat;
}

/** By role code. The king and no piece are both worth nothing, as neither is ever won. */
export function roleValues({ pieceValues }: Weights): Int16Array {
  return Int16Array.from({ length: ROLE_SPAN }, (_, role) => pieceValues[decodeRole(role)] ?? 0);
}
