import { defineTexts } from '../../../kit/i18n/define-texts.ts';

export const { useText, text } = defineTexts('handbook', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
