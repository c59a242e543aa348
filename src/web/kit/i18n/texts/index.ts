import { defineTexts } from '../define-texts.ts';

/** The words that every screen shares. */
export const { useText: useCommonText, text: commonText } = defineTexts('common', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
