import { defineVariant } from '../rule-file/define.ts';

export const FLAT_CHESS = defineVariant({
  format: 'triagonal-rules',
  version: 1,
  id: 'flat-chess',
  name: 'Flat chess',
  board: { files: 8, ranks: 8, levels: 1 },
  notation: 'level-last',
  mirror: ['rank'],
  castling: [
    { right: 'K', written: 'O-O', king: 'e1-I', rook: 'h1-I' },
    { right: 'Q', written: 'O-O-O', king: 'e1-I', rook: 'a1-I' },
  ],
  pawn: {
    moves: [[0, 1, 0]],
    captures: [
      [-1, 1, 0],
      [1, 1, 0],
    ],
    promotionLevels: [1],
    doubleStepRank: 2,
    promotions: 'QRBN',
  },
  start: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
});

export const SMALL_CUBE = defineVariant({
  format: 'triagonal-rules',
  version: 1,
  id: 'small-cube',
  name: 'Small cube',
  board: { files: 4, ranks: 4, levels: 4 },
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
    ],
    promotionLevels: [4],
    promotions: 'QRBNU',
  },
  start: 'rnkr/pppp/4/4|bqub/pppp/4/4|4/4/PPPP/BQUB|4/4/PPPP/RNKR w - - 0 1',
});

export const MENAGERIE = defineVariant({
  format: 'triagonal-rules',
  version: 1,
  id: 'menagerie',
  name: 'Menagerie',
  board: { files: 6, ranks: 5, levels: 4 },
  notation: 'level-first',
  mirror: ['rank', 'level'],
  pieces: {
    Z: { name: 'zebra', leaps: [[0, 2, 3]] },
    G: {
      name: 'griffin',
      slides: ['unicorn'],
      leaps: [
        [0, 1, 2],
        [1, 1, 1],
      ],
    },
  },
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
    ],
    promotionLevels: [3, 4],
    promotions: 'QZG',
  },
  start: 'rzkgzr/pppppp/6/6/6|buqgub/6/6/6/6|6/6/6/6/BUQGUB|6/6/6/PPPPPP/RZKGZR w - - 0 1',
});
