import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  newGame: 'New game',
  thinking: 'Thinking',
  waiting: 'Computer’s move',
  firstMoveHelp: 'Pick a piece to see where it can go, on every level at once.',
  undo: 'Undo',
  playOnTitle: 'Play on from before the end?',
  playOnHelp: 'The finished game stays in My games as it is, and you go on in a copy.',
  playOn: 'Play on',
  redo: 'Redo',
  hint: 'Hint',
  hintIs: 'Hint: {{move}}',
  coach: {
    name: 'Coach',
    offer: 'A coach can warn you when a move loses something.',
    accept: 'Coach me',
    decline: 'No coach',
    on: 'The coach is on.',
    off: 'The coach is off.',
    takeBack: 'Take back',
    waiting: 'Paused',
  },
  draw: 'Draw',
  offerDraw: 'Offer a draw',
  drawOffered: '{{side}} offers a draw',
  drawQuestion: 'Does {{side}} accept?',
  accept: 'Accept',
  decline: 'Decline',
  drawDeclined: 'The computer declines the draw.',
  resign: 'Resign',
  resignTitle: 'Resign this game?',
  resignQuestion: '{{loser}} gives up, and {{winner}} wins.',
  rematch: 'Rematch',
  review: 'Review game',
  handbook: 'Handbook',
  loneQueen:
    'On this board one queen usually only draws: against a bare king she can rarely force mate.',
  engineFailed: 'The computer could not answer. Your game is saved.',
  missing: 'This game is not stored in this browser',
  missingHelp:
    'It was deleted, or played elsewhere: a game’s address works only where it was played. To pass a game on, use its Share button.',
  unreadable: 'This game cannot be replayed',
};

export default en;

export const { useText, text } = defineTexts<typeof en>('play');
