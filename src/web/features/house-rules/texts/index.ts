import { defineTexts } from '../../../kit/i18n/define-texts.ts';

export const { useText, text, hasText } = defineTexts('house-rules', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
