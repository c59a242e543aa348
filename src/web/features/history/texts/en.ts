import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  title: 'My games',
  lead: 'Every game is saved as you play.',
  empty: 'No games here yet.',
  play: 'Play a game',
  unfinished: 'Unfinished',
  won: 'You won',
  lost: 'You lost',
  resume: 'Continue',
  review: 'Review',
  deleteTitle: 'Delete this game?',
  deleteWarning: 'This can’t be undone.',
  saveAll: 'Save all as PGN',
  saving: 'Saving… {{percent}}%',
  leftOut_one: '{{count}} damaged game was left out.',
  leftOut_other: '{{count}} damaged games were left out.',
  mayBeErased:
    'This browser may erase your games, and Safari does after seven days without a visit. Export a copy to be safe.',
  more: 'Show more',
};

export default en;

export const { useText } = defineTexts<typeof en>('history');
