import { defineTexts, type TextKey } from '../i18n/define-texts.ts';
import { STEPS_DE } from './steps-de.ts';
import { STEPS_EN } from './steps-en.ts';

export type StepId = keyof typeof STEPS_EN;

export const { useText: useStepText } = defineTexts('lesson-steps', STEPS_EN, STEPS_DE);

/** The key of a step's text: the course's own wording, where it has one. */
export function stepKey(
  course: 'raumschach' | 'hdc',
  step: StepId,
  part: 'task' | 'done',
): TextKey<typeof STEPS_EN> {
  const isShared = typeof STEPS_EN[step][part] === 'string';
  return `${step}.${part}${isShared ? '' : `.${course}`}` as TextKey<typeof STEPS_EN>;
}
