import { type Course, playStep, postStep } from '../course.ts';
import { MATE_FROM_ABOVE, OPENING_TRAP } from './small-board.ts';

export const RAUMSCHACH_STRATEGY: Course = {
  id: 'raumschach-strategy',
  variant: 'raumschach',
  subject: 'strategy',
  lessons: [
    {
      topic: 'worth',
      emblem: 'unicorn',
      steps: [
        playStep(
          'worth-choice',
          { pieces: 'KAc1 PAc2 NBc3 RBe1 BAb1 UBb1 kEc5 pEc4 bBd5 uDc2 rEd5 nDd5 nEd4' },
          'Bc3Bd5',
        ),
      ],
    },
    {
      topic: 'posts',
      emblem: 'knight',
      steps: [postStep('post-knight', 'KAc1 PCb2 NAb1 RAa1 kEc5 pCd4 rEb4 nDc5', 'Ab1', 'Bb3')],
    },
    {
      topic: 'above',
      emblem: 'king',
      steps: [
        MATE_FROM_ABOVE,
        playStep(
          'above-guard',
          { pieces: 'KAc1 PAb2 PAc2 PAd2 RAb5 RCb5 BCe4 NCc5 kEc5 pEa4 pEb4 pEd4 qDe1 nCe1' },
          'Ce4Cb1',
          ['Ce4Ec4'],
        ),
      ],
    },
    {
      topic: 'race',
      emblem: 'pawn',
      steps: [
        playStep('race-run', { opening: '' }, 'Aa2Aa3 Dc4Dc3 Aa3Aa4 Ec4Ec3 Aa4Aa5q'),
        playStep('race-answer', { opening: 'Aa2Aa3' }, 'Ee4Ee3 Aa3Aa4 Ee3Ee2 Aa4Aa5q Ee2Ee1q'),
        playStep('race-stop', { opening: 'Bc2Bc3 Ee4Ee3 Ac2Ac3 Ee3Ee2' }, 'Be1Dc1', [
          'Be1Cd1',
          'Be1Ce2',
          'Be1Eb1',
        ]),
      ],
    },
    { topic: 'opening', emblem: 'knight', steps: [OPENING_TRAP] },
  ],
};
