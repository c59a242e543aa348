import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  title: 'Exact values',
  building: 'Working out every position of this ending. This is done only once.',
  progress: 'Positions worked out',
  mates: { white: 'White mates in {{count}}', black: 'Black mates in {{count}}' },
  drawn: 'A draw with best play',
  win: 'Mates in {{count}}',
  draw: 'Draws',
  loss: 'Mated in {{count}}',
  practise: 'Practise',
};

export default en;

export const { useText: useEndingsText } = defineTexts<typeof en>('tables');
