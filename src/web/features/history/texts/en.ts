import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  title: 'My games',
  lead: 'Games played at this screen are kept in this browser, and online games on the server.',
  empty: 'No games at this screen yet. Those you play will appear here.',
  play: 'Play a game',
  unfinished: 'Unfinished',
  won: 'You won',
  lost: 'You lost',
  resume: 'Continue',
  review: 'Review',
  deleteTitle: 'Delete this game?',
  deleteWarning: 'It cannot be brought back.',
  saveAll: 'Save all as PGN',
  leftOut_one: '{{count}} damaged game was left out.',
  leftOut_other: '{{count}} damaged games were left out.',
  mayBeErased:
    'This browser has not promised to keep your games. Safari erases them after seven days without a visit, so keep a copy.',
  more: 'Show more',
};

export default en;

export const { useText, text } = defineTexts<typeof en>('history');
