import { defineVariant } from '../../../notation/rule-file/define.ts';
import type { Variant } from '../../../rules/variant.ts';
import { PRESETS } from '../../../variants/presets/presets.ts';

export function presetVariants(): Variant[] {
  return PRESETS.map(defineVariant);
}
