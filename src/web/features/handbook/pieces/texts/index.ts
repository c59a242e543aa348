import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

/** The pawn has two entries, since the games move it differently. */
export const { useText: usePieceText, text: pieceText } = defineTexts('handbook-pieces', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
