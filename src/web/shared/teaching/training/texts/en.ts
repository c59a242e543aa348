import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

const en = {
  /** As the object of a sentence. */
  object: {
    pawn: 'a pawn',
    knight: 'a knight',
    bishop: 'a bishop',
    rook: 'a rook',
    unicorn: 'a unicorn',
    duke: 'the duke',
    queen: 'the queen',
    king: 'the king',
  },
  drills: 'Vision drills',
  drill: {
    reach: 'Mark its cells',
    hanging: 'Find what hangs',
    checks: 'Find all checks',
    route: 'Shortest way',
  },
  endings: 'Endings',
  puzzleRating: 'Puzzle rating',
  yourProgress: 'Your progress',
};

export default en;

export const { useText: useTrainingText } = defineTexts<typeof en>('training');
