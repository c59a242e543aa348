import { defineTexts } from '../../i18n/define-texts.ts';

export const { text: errorText, hasText: hasErrorText } = defineTexts('errors', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
