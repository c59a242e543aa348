import names from '../../../../board/texts/names/en.ts';
import { defineTexts } from '../define-texts.ts';

const en = {
  ...names,
  ruleSet: 'Rule set',
  cancel: 'Cancel',
  close: 'Close',
  copy: 'Copy',
  copied: 'Copied',
  copyFailed: 'The browser did not allow copying. Select the text and copy it yourself.',
  delete: 'Delete',
  loading: 'Loading…',
  more: 'More',
  retry: 'Try again',
  save: 'Save',
};

export default en;

/** The words that every screen shares. */
export const { useText: useCommonText, text: commonText } = defineTexts<typeof en>('common');
