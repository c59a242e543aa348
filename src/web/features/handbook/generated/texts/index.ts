import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

export const { text } = defineTexts('handbook-generated', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
