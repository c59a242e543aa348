import { defineTexts } from '../../kit/i18n/define-texts.ts';

export const { useText: useBoardText, text: boardText } = defineTexts('board', {
  en: () => import('../../../board/texts/en.ts'),
  de: () => import('../../../board/texts/de.ts'),
});
