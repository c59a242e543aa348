import names from '../../../../board/texts/names/en.ts';
import { defineTexts } from '../define-texts.ts';

const en = {
  ...names,
  ruleSet: 'Rule set',
  variantSummary: {
    raumschach:
      'By the rulebook: all unicorns share the same cells, and pawns promote on their home levels.',
    'raumschach-classic':
      'As in the literature: your two unicorns reach different cells, and pawns promote on the far level.',
    hdc: 'Ordinary chess on eight layers, with the duke, vertical castling and en passant across layers.',
  },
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
