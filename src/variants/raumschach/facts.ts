import type { Facts } from '../facts.ts';

export const facts: Facts = {
  values: { queen: 7, rook: 2.5, bishop: 2.5, knight: 2.5, unicorn: 1, pawn: 1 },
  harmlessArmies: [
    ['rook'],
    ['bishop'],
    ['knight'],
    ['unicorn'],
    ['unicorn', 'rook'],
    ['unicorn', 'bishop'],
    ['unicorn', 'knight'],
    ['unicorn', 'unicorn'],
  ],
  knownDraws: {
    twoBishopsOfOneColour: true,
    lonePiece: {
      helpless: ['rook', 'bishop', 'knight', 'unicorn'],
      against: ['queen', 'rook', 'bishop', 'knight', 'unicorn'],
    },
  },
  forcePoints: { queen: 12, rook: 3, bishop: 3, knight: 3, unicorn: 1 },
};
