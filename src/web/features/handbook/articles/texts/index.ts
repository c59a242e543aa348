import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

export const { useText: useArticleText, text: articleText } = defineTexts('handbook-articles', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
