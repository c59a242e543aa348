import { defineTexts } from '../../../kit/i18n/define-texts.ts';

export const { useText } = defineTexts('progress', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
