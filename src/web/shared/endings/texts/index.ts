import { defineTexts } from '../../../kit/i18n/define-texts.ts';

export const { useText: useEndingsText } = defineTexts('tables', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
