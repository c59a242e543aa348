import type { Weights } from '../../src/engine/eval/weights.ts';
import type { RuleFile } from '../../src/rules/rule-file.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { definitionOf } from '../../src/variants/built-in.ts';
import { MAX_VALUE, MIN_VALUE } from '../../src/variants/values.ts';

/** The rule file with the learned values of its pieces, in pawns. */
export function withValues(variant: Variant, { pieceValues }: Weights): RuleFile {
  const { pawn = 1 } = pieceValues;
  const values = variant.roles
    .filter((role) => role !== 'king' && role !== 'pawn')
    .map((role) => {
      const value = Math.round((10 * (pieceValues[role] ?? 0)) / pawn) / 10;
      return [variant.pieces[role].letter, Math.min(MAX_VALUE, Math.max(MIN_VALUE, value))];
    });
  return { ...definitionOf(variant), values: Object.fromEntries(values) };
}
