import { defineTexts } from '../../../web/kit/i18n/define-texts.ts';

export const { useText: useLegendText } = defineTexts('board-legend', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
