import type { VariantId } from '../../../../../rules/variant.ts';
import { defineTexts, type TextKey } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export type StepId = keyof typeof en;

export const { useText: useStepText, hasText } = defineTexts('lesson-steps', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});

/** The key of a step's text: the rule set's own wording, where it has one. */
export function stepKey(
  variant: VariantId,
  step: StepId,
  part: 'task' | 'done',
): TextKey<typeof en> {
  const key = `${step}.${part}`;
  return [`${key}.${variant}`, `${key}.others`].find(hasText) ?? (key as TextKey<typeof en>);
}
