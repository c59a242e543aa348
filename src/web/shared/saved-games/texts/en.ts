import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  versus: { computer: 'Against {{name}}', friend: 'Against a friend' },
  moveCount_one: '{{count}} move',
  moveCount_other: '{{count}} moves',
  you: 'You',
  player: 'Player',
};

export default en;

export const { text } = defineTexts<typeof en>('saved-games');
