import { expect, test } from 'vitest';
import { Referee } from './referee.ts';

const refereeAfter = (moves) =>
  new Referee({ challenge: { variant: 'raumschach' }, moves: moves.map((uci) => ({ uci })) });

test('games that share a position do not disturb each other', () => {
  const shuffle = ['Ab1Cb2', 'Eb5Cb4', 'Cb2Ab1', 'Cb4Eb5'];
  const mating = refereeAfter(['Aa2Aa3', 'Eb5Cb4']);
  const repeating = refereeAfter([...shuffle, ...shuffle.slice(0, 3)]);
  mating.follow({ type: 'moved', uci: 'Ac2Ac3' });
  expect(repeating.judge('Cb4Eb5').result?.reason).toBe('repetition');
  expect(mating.judge('Cb4Ab3').result).toEqual({ winner: 'black', reason: 'checkmate' });
  repeating.follow({ type: 'took-back', plies: 4 });
  expect(repeating.judge('Cb4Eb5').result).toBeUndefined();
  expect(() => mating.judge('Ab1Cb2')).toThrow("not Black's");
});
