import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

export const { useText } = defineTexts('explorer', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
