import { defineTexts } from '../../web/kit/i18n/define-texts.ts';

export const { useText: useBoardText, text: boardText } = defineTexts('board', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
