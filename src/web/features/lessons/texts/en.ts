import { defineTexts } from '../../../kit/i18n/define-texts.ts';

const en = {
  title: 'Learn',
  lead: 'Two short courses for each game, played on the board: first the rules, then how to play well. If you know how ordinary chess pieces move, each takes about ten minutes.',
  about: {
    raumschach:
      'Five levels of five by five, and the unicorn. The smaller game, and the best place to start.',
    'raumschach-classic':
      'The same pieces on the same board, as described in the books. Pawns have far to go, so there is no early race.',
    hdc: 'Eight full chessboards, one above another, with the duke and castling up and down.',
  },
  subject: { rules: 'The rules', strategy: 'Strategy' },
  lessons: 'Lessons',
  setup: 'The start position',
  progress: '{{solved}} of {{total}} steps',
  step: 'Step {{number}} of {{total}}',
  solved: 'solved',
  start: 'Start the course',
  resume: 'Continue',
  review: 'Do it again',
  forget: 'Reset progress',
  forgetQuestion: 'This marks every step of {{course}} as unsolved.',
  right: 'Well done.',
  finished: 'That completes the course. You are ready for a game.',
  play: 'Play a game',
  handbook: 'Open the handbook',
  allCourses: 'All courses',
  missing: 'There is no such lesson.',
  mistake: {
    fewerCells: 'From there it reaches {{cells}} cells. There is a cell where it reaches more.',
    lesserPiece: 'That takes a piece, but you can take one that is worth more.',
    notQueen: 'Right move, wrong piece: choose a queen.',
    otherMove: 'That’s not the move this step is about. Try again, or take a hint.',
    wrongPiece: 'That move is legal, but this step is about another piece.',
    stranded: 'You can’t reach the goal from there.',
    otherEscape: 'That gets out of check too, but this step asks for another way.',
    notCastled: 'That’s not the right way to castle here. Select the king and move him two layers.',
    notMate: 'That isn’t mate: your opponent still has a move.',
    notForced: 'After that, the king has a move that escapes mate.',
    stalemate: 'Stalemate! Black has no move but is not in check, so it is a draw.',
    notCheck: 'That move doesn’t give check.',
    queenLost: 'The king can take your queen there.',
  },
};

export default en;

export const { useText } = defineTexts<typeof en>('lessons');
