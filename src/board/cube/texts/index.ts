import { defineTexts } from '../../../web/kit/i18n/define-texts.ts';

export const { useText } = defineTexts('cube', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
