import { expect, it } from 'vitest';
import { POOR_MOVES } from '../../src/review/testing/poor-moves.ts';
import { VARIANTS } from '../../src/variants/built-in.ts';
import { checkVerdict } from './claims.ts';

/** Each changes one fact in a sentence that has it. */
const LIES = [
  [/the (pawn|knight|bishop|rook)/, 'the queen'],
  [/the (queen|king)/, 'the rook'],
  [/on ([A-E])([a-e])\d/, 'on Cc5'],
  [/just below/, 'just above'],
  [/from just above|from beside it|by a leap/, 'from just below'],
  [/straight line/, 'triagonal'],
  [/through \w+, /, 'through '],
  [/^(\w+\.) Allows/, '$1 Misses'],
  [/^(\w+\.) Misses a fork/, '$1 Allows a fork'],
  [/Puts (the \w+) where (\S+) takes it/, 'Leaves $1 to $2'],
  [/Leaves (the \w+) to (\S+),/, 'Opens the way to $1: $2 takes it,'],
  [/at once\.$/, 'in 2 moves.'],
  [/plays Ae3-Ae4/, 'plays Aa3-Aa4'],
  [/in 4 moves/, 'in 2 moves'],
  [/2 moves later/, '1 moves later'],
  [/Puts off Ae3-Ae4/, 'Puts off Aa2-Aa3'],
  [/Invites (\S+), which gains/, 'Overlooks $1, which gains'],
  [/from e8-VI/, 'from e7-VI'],
];

function faultOf({ variant, fen, played, best }, text) {
  const lines = { playedLine: played.split(' '), bestLine: best.split(' ') };
  return checkVerdict({ variant: VARIANTS[variant], fen, ...lines }, text).fault;
}

// Proving a long mate takes the solver seconds.
it.each(POOR_MOVES.filter(({ mate }) => !mate || mate[1] === 1))('accepts $text', (move) => {
  expect(faultOf(move, move.text)).toBeUndefined();
});

it.each(LIES)('notices %s turned into "%s"', (truth, lie) => {
  const moves = POOR_MOVES.filter(({ text }) => truth.test(text));
  expect(moves).not.toEqual([]);
  for (const move of moves) {
    const text = move.text.replace(truth, lie);
    expect(faultOf(move, text), text).toBeDefined();
  }
});

it('refuses a loss that the best line suffers as well', () => {
  const move = POOR_MOVES.find(({ text }) => text.includes('Opens the way'));
  const alike = { ...move, best: 'Bc3Ba2 Ac3Ec3' };
  expect(faultOf(alike, move.text.replace('QEc3-Ec4', 'NBc3-Ba2'))).toBe(
    'the other line wins as much',
  );
});
