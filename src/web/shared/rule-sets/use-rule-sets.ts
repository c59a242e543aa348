import { defineVariant } from '../../../notation/rule-file/define.ts';
import type { Variant } from '../../../rules/variant.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { useRecords } from '../../kit/storage/records.ts';
import { rulesStore } from './rules-store.ts';

/** The built-in rule sets, the user's saved house rules, and any of `others` that is neither. */
export function useRuleSets(...others: Variant[]): Variant[] {
  const saved = useRecords(rulesStore).map(({ file }) => defineVariant(file));
  const all = [...Object.values(VARIANTS), ...saved, ...others];
  return [...new Map(all.map((variant) => [variant.key, variant])).values()];
}
