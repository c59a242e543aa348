import type { RuleFile } from '../../rules/rule-file.ts';

export const definition: RuleFile = {
  format: 'triagonal-rules',
  version: 1,
  id: 'raumschach',
  name: 'Raumschach',
  board: { files: 5, ranks: 5, levels: 5 },
  notation: 'level-first',
  mirror: ['rank', 'level'],
  pawn: {
    moves: [
      [0, 1, 0],
      [0, 0, 1],
    ],
    captures: [
      [-1, 1, 0],
      [1, 1, 0],
      [-1, 0, 1],
      [1, 0, 1],
      [0, 1, 1],
    ],
    promotionLevels: [1, 2],
    promotions: 'QRBNU',
  },
  start:
    'rnknr/ppppp/5/5/5|buqub/ppppp/5/5/5|5/5/5/5/5|5/5/5/PPPPP/BUQUB|5/5/5/PPPPP/RNKNR w - - 0 1',
};
