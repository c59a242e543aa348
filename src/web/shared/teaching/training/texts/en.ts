import { defineTexts } from '../../../../kit/i18n/define-texts.ts';

const en = {
  /** As the object of a sentence. */
  topic: {
    worth: 'What pieces are worth',
    posts: 'Where they belong',
    above: 'Attack from above',
    opening: 'The opening',
    race: 'The pawn race',
    check: 'Check',
    promotion: 'Promotion',
    castling: 'Castling',
    mate: 'Mate with the queen',
    loneQueen: 'One queen is not enough',
  },
  drills: 'Vision drills',
  drill: {
    reach: 'Where can it go?',
    hanging: 'Find hanging pieces',
    checks: 'Find all checks',
    route: 'Shortest route',
  },
  puzzleRating: 'Puzzle rating',
  yourProgress: 'Your progress',
};

export default en;

export const { useText: useTrainingText } = defineTexts<typeof en>('training');
