import { expect, test } from 'vitest';
import { Game } from '../../../game/game.ts';
import { barredBy } from './barred.ts';

const variant = 'raumschach';
const game = new Game(variant);
const fens = [game.fen()];
for (const move of 'Aa2Aa3 Ea4Ea3 Ab2Ab3 Eb4Eb3 Ac2Ac3 Ec4Ec3 Ad2Ad3 Ed4Ed3 Ae2Ae3 Ee4Ee3 Aa3Aa4 Ea3Ea2'.split(
  ' ',
)) {
  game.play(move);
  fens.push(game.fen());
}
const upTo = (ply: number) => ({
  variant,
  moves: game
    .history()
    .slice(0, ply)
    .map(({ uci }) => uci),
});
const barredPlies = (ply: number, ask) =>
  [...fens.keys()].filter((each) => barredBy(upTo(ply))(ask(each)));

test('a game bars its position, its neighbours, and lines that lead on from it', () => {
  expect(barredPlies(8, (ply) => ({ variant, fen: fens[ply] }))).toEqual([7, 8, 9]);
  expect(barredPlies(8, upTo)).toEqual([7, 8, 9, 10, 11, 12]);
  expect(barredBy(upTo(8))({ variant, fen: fens[8].replace(' w ', ' b ') })).toBe(true);
  expect(barredBy(upTo(8))({ variant: 'hdc' })).toBe(false);
});

test('the start stays free, and so do other games that merely began alike', () => {
  expect(barredPlies(0, upTo)).toEqual([]);
  expect(barredPlies(1, upTo)).toEqual([1, 2]);
});
