import { playStep } from '../course.ts';

/** Steps that hold in both Raumschachs. */
export const MATE_FROM_ABOVE = playStep(
  'above-mate',
  { pieces: 'KAc1 PAc2 QCb4 NDb5 kAc5 pAb4 pAc4 pAd4 rAe5 qEa1' },
  'Cb4Bc5',
);

export const OPENING_TRAP = playStep('opening-trap', { opening: 'Aa2Aa3 Eb5Cb4 Ac2Ac3' }, 'Cb4Ab3');
