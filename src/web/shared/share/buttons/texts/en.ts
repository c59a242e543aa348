import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

const en = { share: 'Share', open: 'Open', drop: 'Drop to open' };

export default en;

/** Apart from the dialogs' texts, which load only when one opens. */
export const { useText: useButtonText } = defineTexts<typeof en>('share-buttons');
