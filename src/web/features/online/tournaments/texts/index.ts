import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

export const { useText, text } = defineTexts('online-tournaments', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
