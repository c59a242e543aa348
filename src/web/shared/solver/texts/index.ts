import { defineTexts } from '../../../kit/i18n/define-texts.ts';

export const { useText: useProblemText } = defineTexts('problem', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
