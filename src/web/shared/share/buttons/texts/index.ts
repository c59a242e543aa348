import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

/** Apart from the dialogs' texts, which load only when one opens. */
export const { useText: useButtonText } = defineTexts('share-buttons', {
  en: () => import('./en.ts'),
  de: () => import('./de.ts'),
});
