import { type Course, playStep, postStep } from '../course.ts';
import { MATE_FROM_ABOVE, OPENING_TRAP } from './small-board.ts';

export const CLASSIC_STRATEGY: Course = {
  id: 'raumschach-classic-strategy',
  variant: 'raumschach-classic',
  subject: 'strategy',
  lessons: [
    {
      topic: 'worth',
      emblem: 'unicorn',
      steps: [
        playStep(
          'worth-choice',
          { pieces: 'KAc1 PAc2 PBc2 NCc2 RBb2 BBa2 kEc5 pEc4 pDc4 bCe3 uDa2 rEe5 nDb5' },
          'Cc2Ce3',
        ),
        playStep(
          'worth-trade',
          { pieces: 'KAc1 PAc2 PBc2 UCa5 RBd2 BAe2 NBe2 kEc5 pEc4 pDc4 nDb4 rEb4 bEe4 uDc5' },
          'Ca5Db4',
        ),
      ],
    },
    {
      topic: 'posts',
      emblem: 'knight',
      steps: [
        postStep('post-knight', 'KAc1 PAc2 PBc2 NAb1 RBc1 kEc5 pEc4 pDc4 rEb5 nDb5', 'Ab1', 'Bb3'),
        postStep('post-bishop', 'KAc1 PAc2 PBc2 BBa1 RBd1 kEc5 pEc4 pDc4 rEe4 bDb5', 'Ba1', 'Bc3'),
      ],
    },
    {
      topic: 'above',
      emblem: 'king',
      steps: [
        MATE_FROM_ABOVE,
        playStep(
          'above-guard',
          { pieces: 'KAc1 PAb2 PAc2 PAd2 RCb1 RBb4 BCb4 NCa3 kEc5 pEb4 pEc4 pEd4 qBc5 nDd1' },
          'Cb1Bb1',
          ['Bb4Bb1'],
        ),
      ],
    },
    {
      topic: 'opening',
      emblem: 'knight',
      steps: [playStep('opening-knight', { opening: '' }, 'Ab1Ac3', ['Ad1Ac3']), OPENING_TRAP],
    },
  ],
};
