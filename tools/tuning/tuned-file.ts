import type { Weights } from '../../src/engine/eval/weights.ts';
import type { RuleFile } from '../../src/rules/rule-file.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { definitionOf } from '../../src/variants/built-in.ts';
import { MAX_VALUE, MIN_VALUE } from '../../src/variants/values.ts';

function withoutLastZeros(groups: Weights['opening']): Weights['opening'] {
  const trimmed = Object.entries(groups).map(
    ([name, weights = []]) => [name, weights.slice(0, weights.findLastIndex(Boolean) + 1)] as const,
  );
  return Object.fromEntries(trimmed.filter(([, weights]) => weights.length > 0));
}

/** The rule file with all that was learned, and its pieces' values in pawns for people to read. */
export function tunedFile(variant: Variant, { pieceValues, opening, ending }: Weights): RuleFile {
  const { pawn = 1 } = pieceValues;
  const values = variant.roles
    .filter((role) => role !== 'king' && role !== 'pawn')
    .map((role) => {
      const value = Math.round((10 * (pieceValues[role] ?? 0)) / pawn) / 10;
      return [variant.pieces[role].letter, Math.min(MAX_VALUE, Math.max(MIN_VALUE, value))];
    });
  return {
    ...definitionOf(variant),
    values: Object.fromEntries(values),
    weights: { pieceValues, opening: withoutLastZeros(opening), ending: withoutLastZeros(ending) },
  };
}
