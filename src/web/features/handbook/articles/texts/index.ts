import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

export const { useText: useArticleText } = defineTexts('handbook-articles', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
