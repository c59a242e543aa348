import { defineTexts } from '../../../kit/i18n/define-texts.ts';

export const { text } = defineTexts('saved-games', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
