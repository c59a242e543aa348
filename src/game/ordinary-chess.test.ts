import { expect, test } from 'vitest';
import { defineVariant } from '../notation/rule-file/define.ts';
import { refusalOf } from '../notation/testing/helpers.ts';
import chess from '../variants/presets/chess.json' with { type: 'json' };
import { writePgn } from './pgn/write.ts';
import { movesOf, played, readOne } from './testing/helpers.ts';

const CHESS = defineVariant(chess);
const MOVES = 'e4 Nf6 e5 d5 exd6 Nc6 dxc7 e6 cxd8=Q+ Nxd8 Nf3 Be7 Bb5+ Nd7 O-O O-O d3 Nc6 Nbd2';

test('the flat notation is the standard one', () => {
  const game = played(MOVES, CHESS);
  expect(movesOf(game)).toBe(MOVES);
  expect([0, 8, 14].map((ply) => game.history()[ply].uci)).toEqual(['e2e4', 'c7d8q', 'e1g1']);
  expect(played('e4 Nf6 e5 d5', CHESS).fen()).toBe(
    'rnbqkb1r/ppp1pppp/5n2/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3',
  );
});

test.each(['', '[Variant "Standard"]\n', `[FEN "${chess.start}"]\n`])(
  'PGN of ordinary chess is known by %j, and written without its rules',
  (tag) => {
    const { game, notices } = readOne(`${tag}${MOVES}`);
    expect([game.rules, notices]).toEqual([CHESS, []]);
    expect(writePgn(game)).not.toContain('VariantRules');
    expect(movesOf(readOne(writePgn(game)).game)).toBe(MOVES);
  },
);

test('the flat notation needs a single level', () => {
  const board = { ...chess.board, levels: 2 };
  expect(refusalOf(() => defineVariant({ ...chess, board })).details.field).toBe('notation');
});

test('a king castles across a single cell, onto that of his rook', () => {
  const start = 'r1k1r/4p/5/5/R1K1R w Kk - 0 1';
  const castling = [{ right: 'K', written: 'O-O', king: 'c1', rook: 'e1' }];
  const pawn = { ...chess.pawn, doubleStepRank: null };
  const board = { files: 5, ranks: 5, levels: 1 };
  const narrow = defineVariant({ ...chess, board, pawn, castling, start });
  const game = played('O-O', narrow);
  expect([game.fen(), game.history()[0].captured]).toEqual([
    'r1k1r/4p/5/5/R2RK b k - 1 1',
    undefined,
  ]);
  game.undo();
  expect(game.fen()).toBe(narrow.start);
});
