import { type Course, playStep, postStep } from '../course.ts';

const KINGS_AT_HOME = 'Ke1-IV Pd2-IV Pe2-IV Pf2-IV ke8-IV pd7-IV pe7-IV pf7-IV';

export const HDC_STRATEGY: Course = {
  id: 'hdc-strategy',
  variant: 'hdc',
  subject: 'strategy',
  lessons: [
    {
      topic: 'worth',
      emblem: 'duke',
      steps: [
        playStep(
          'worth-choice',
          { pieces: `${KINGS_AT_HOME} Nd4-IV Db2-II Rf1-I db4-V rc4-II nb8-V` },
          'd4-IVb4-V',
        ),
        playStep(
          'worth-trade',
          { pieces: `${KINGS_AT_HOME} Bh6-II Rb2-III Nd2-V Ng2-III de6-V rg7-V` },
          'h6-IIe6-V',
        ),
      ],
    },
    {
      topic: 'posts',
      emblem: 'knight',
      steps: [
        postStep('post-knight', `${KINGS_AT_HOME} Nb1-IV Rd2-V rb8-V nf8-IV`, 'b1-IV', 'c3-IV'),
        postStep('post-duke', `${KINGS_AT_HOME} Da1-IV Re1-III rg8-IV dd8-I`, 'a1-IV', 'e5-IV'),
      ],
    },
    {
      topic: 'above',
      emblem: 'king',
      steps: [
        playStep(
          'above-mate',
          { pieces: 'Ke1-IV Pe2-IV Qa8-II Ne6-III ke8-I pd7-I pe7-I pf7-I rh8-I qg5-II' },
          'a8-IIe8-II',
        ),
        playStep(
          'above-guard',
          {
            pieces:
              'Ke1-I Pd2-I Pe2-I Pf2-I Rd2-V Nc1-II Df3-III ke8-IV pd7-IV pe7-IV pf7-IV qg1-IV nc1-III',
          },
          'f3-IIId1-III',
          ['f3-IIIe3-II', 'c1-IId3-II'],
        ),
      ],
    },
    {
      topic: 'opening',
      emblem: 'knight',
      steps: [
        playStep('opening-knight', { opening: '' }, 'e1-VIIe3-VI e8-VIIe6-VI e1-IIe3-III'),
        playStep('opening-pawn', { opening: '' }, 'c2-IVc4-IV', ['c2-IVc3-IV']),
      ],
    },
  ],
};
