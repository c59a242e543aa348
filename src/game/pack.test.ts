import { expect, test } from 'vitest';
import { packGame } from './pack.ts';
import { writePgn } from './pgn/write.ts';
import { randomTree, readOne } from './testing/helpers.ts';

test.each([1, 2, 3])('a packed tree, seed %i, comes back whole', (seed) => {
  const { game } = readOne(writePgn(randomTree(seed % 2 ? 'raumschach' : 'hdc', seed, 12)));
  expect(writePgn(packGame(game)())).toBe(writePgn(game));
});

test('so do its tags, notes and ending, as a copy each time', () => {
  const { game } = readOne(
    '[White "Anna"]\n[Termination "time forfeit"]\n{Start} 1. Aa3 $1 {[%clk 0:01:00]} Ea3 (1... {Or} Eb3) 0-1',
  );
  const [pgn, unpack] = [writePgn(game), packGame(game)];
  unpack().root.comments.push('More');
  expect(writePgn(unpack())).toBe(pgn);
});
