import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  newGame: 'New game',
  thinking: 'Thinking',
  waiting: '{{name}}’s move',
  firstMoveHelp: 'Pick a piece to see where it can go, on every level at once.',
  undo: 'Undo',
  playOnTitle: 'Take back the last move?',
  playOnHelp: 'You’ll carry on in a copy. The finished game stays in My games.',
  playOn: 'Play on',
  redo: 'Redo',
  hint: 'Hint',
  coach: 'Coach',
  paused: 'Paused',
  draw: 'Draw',
  offerDraw: 'Offer a draw',
  drawOffered: '{{side}} offers a draw',
  drawQuestion: 'Does {{side}} accept?',
  accept: 'Accept',
  decline: 'Decline',
  drawDeclined: '{{name}} declines the draw.',
  resign: 'Resign',
  resignTitle: 'Resign this game?',
  resignQuestion: '{{winner}} will win.',
  rematch: 'Rematch',
  review: 'Review',
  next: {
    rating: 'Your rating is about {{rating}}.',
    opponent: 'Play {{name}} next',
    again: 'Play {{name}} again',
    mate: 'Play on to mate',
  },
  handbook: 'Handbook',
  loneQueen: 'On this board a lone queen can rarely force mate, so this is usually a draw.',
  engineFailed: 'The computer couldn’t make a move. Your game is saved.',
  missing: 'This game isn’t in this browser',
  missingHelp:
    'It was deleted, or played on another device. To send someone a game, use its Share button.',
  unreadable: 'This game can’t be opened',
};

export default en;

export const { useText, text } = defineTexts<typeof en>('play');
