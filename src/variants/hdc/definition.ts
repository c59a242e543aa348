import type { RuleFile } from '../../rules/rule-file.ts';

const PLACEMENT = ['4R3', '4N3', '4B3', '4D3', 'RNBQKBNR', '4B3', '4N3', '4R3']
  .map((backRank) => `${backRank.toLowerCase()}/pppppppp/8/8/8/8/PPPPPPPP/${backRank}`)
  .join('|');

export const definition: RuleFile = {
  format: 'triagonal-rules',
  version: 1,
  id: 'hdc',
  name: 'HyperDimension Chess',
  board: { files: 8, ranks: 8, levels: 8 },
  notation: 'level-last',
  mirror: ['rank'],
  pawn: {
    moves: [[0, 1, 0]],
    captures: [
      [-1, 1, 0],
      [1, 1, 0],
      [0, 1, -1],
      [0, 1, 1],
    ],
    promotionLevels: [1, 2, 3, 4, 5, 6, 7, 8],
    promotions: 'QDRBN',
    doubleStepRank: 2,
  },
  castling: [
    { right: 'K', written: 'O-O', king: 'e1-IV', rook: 'h1-IV' },
    { right: 'Q', written: 'O-O-O', king: 'e1-IV', rook: 'a1-IV' },
    { right: 'L', written: 'O-Oz', king: 'e1-IV', rook: 'e1-I' },
    { right: 'U', written: 'O-O-Oz', king: 'e1-IV', rook: 'e1-VIII' },
  ],
  start: `${PLACEMENT} w KQLUkqlu - 0 1`,
};
