import { defineTexts } from '../i18n/define-texts.ts';

/** Apart from the dialogs' texts, which load only when one opens. */
export const { useText: useButtonText } = defineTexts(
  'share-buttons',
  { share: 'Share', open: 'Open', drop: 'Drop to open' },
  { share: 'Teilen', open: 'Öffnen', drop: 'Zum Öffnen loslassen' },
);
