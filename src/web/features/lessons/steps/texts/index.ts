import { defineTexts, type TextKey } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export type StepId = keyof typeof en;

export const { useText: useStepText, hasText } = defineTexts('lesson-steps', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});

/** The key of a step's text: the course's own wording, where it has one. */
export function stepKey(
  course: 'raumschach' | 'hdc',
  step: StepId,
  part: 'task' | 'done',
): TextKey<typeof en> {
  const own = `${step}.${part}.${course}`;
  return hasText(own) ? own : (`${step}.${part}` as TextKey<typeof en>);
}
