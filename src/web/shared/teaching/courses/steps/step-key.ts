import type { VariantId } from '../../../../../rules/variant.ts';
import type { TextKey } from '../../../../kit/i18n/define-texts.ts';
import type en from './texts/en.ts';
import { hasText, type StepId } from './texts/en.ts';

/** The key of a step's text: the rule set's own wording, where it has one. */
export function stepKey(
  variant: VariantId,
  step: StepId,
  part: 'task' | 'done',
): TextKey<typeof en> {
  const key = `${step}.${part}`;
  return [`${key}.${variant}`, `${key}.others`].find(hasText) ?? (key as TextKey<typeof en>);
}
