import { ENGLISH } from '../../../../solver/problem/words.ts';
import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  words: ENGLISH,
  kind: {
    '#': 'Mate',
    'h#': 'Helpmate',
    's#': 'Selfmate',
    '=': 'Stalemate',
    'h=': 'Helpstalemate',
    'r#': 'Reflexmate',
    'hs#': 'Help-selfmate',
    'ser-#': 'Series mate',
    'ser-=': 'Series stalemate',
    'ser-h=': 'Series helpstalemate',
    'ser-h#': 'Series helpmate',
  },
  stipulation: '{{kind}} in {{moves, number}}',
  share: 'Share the problem',
  link: 'Link to the problem',
  linkHint: 'It opens as a challenge, with the answer hidden.',
  men: 'List of men',
  positionString: 'Position string',
  twinLeftOut: 'Twins that don’t fit the position are left out, except in the file. {{fault}}',
  saveFile: 'Save as a file',
  copyFile: 'Copy PGN',
  diagram: 'Diagram',
};

export default en;

export const { useText: useProblemText } = defineTexts<typeof en>('problem');
