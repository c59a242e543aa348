import type { Facts } from '../facts.ts';

export const facts: Facts = {
  values: { queen: 18, duke: 12, rook: 5, bishop: 6, knight: 6, pawn: 1 },
  harmlessArmies: [['rook'], ['bishop'], ['knight'], ['duke']],
  // Not searched on this board.
  knownDraws: { twoBishopsOfOneColour: false, lonePiece: { helpless: [], against: [] } },
  forcePoints: { queen: 8, duke: 5, rook: 2, bishop: 2, knight: 1 },
};
