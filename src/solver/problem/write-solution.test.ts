import { expect, it } from 'vitest';
import { FLAT_CHESS } from '../../notation/testing/rule-sets.ts';
import { solveProblem } from '../solve-problem.ts';
import { writeSolution } from './write-solution.ts';

const written = async (problem) => writeSolution(problem, await solveProblem(problem));

it('lays out tries, the key and its variations, and marks a dual', async () => {
  const fen = 'White KCd2 QBd3 NBc2, Black KAe5 RCd5 PBd5';
  const lines = (await written({ variant: 'raumschach', fen, stipulation: '#2' })).split('\n');
  expect(lines[4]).toMatch(/^ {2}1\.KCd2-Bc1\?, KCd2-Be1\?, .* \(threat 2\.QBd3-Bd4#\)$/);
  expect(lines.slice(5)).toEqual([
    '    but 1...RCd5-Cd4!',
    'Solution:',
    '  1.KCd2-Be3! (threat 2.QBd3-Ae4#, 2.QBd3-Bd4#)',
    '    1...KAe5-Ad5, KAe5-Be5 2.QBd3-Bd4#',
    '    1...Bd5-Ad5 2.QBd3-Ad4#, 2.QBd3-Bd4#, 2.QBd3-Be4# [dual]',
    '    1...Bd5-Bd4+ 2.QBd3xBd4#',
    '    1...RCd5-Cd4 2.QBd3-Ae4#',
    'Sound. Some variations have duals.',
  ]);
});

it('lays out a helpmate with its credits and twins', async () => {
  const problem = {
    variant: 'raumschach-classic',
    fen: 'White KAc1 REa2 NDd2, Black KCa1',
    stipulation: 'h#2',
    twins: ['move Dd2 Cc4'],
    source: 'Original',
  };
  expect(await written(problem)).toBe(`Original
White KAc1 REa2 NDd2, Black KCa1
h#2 (3+1) Raumschach Classic

a) diagram
Solution:
  1.KCa1-Ba1 NDd2-Bc2+ 2.KBa1-Aa1 REa2-Aa2#
Sound.

b) wNDd2→Cc4
Solutions:
  1.KCa1-Ba1 NCc4-Bc2+ 2.KBa1-Aa1 REa2-Aa2#
  1.KCa1-Ba1 NCc4-Ca3+ 2.KBa1-Aa1 REa2-Aa2# [dual]
Unsound: a solution has duals.`);
});

it('numbers each move of a series, and begins set play with the other side', async () => {
  const fen = 'White Kb6-I Rh1-I, Black Ka8-I';
  const text = await written({ variant: FLAT_CHESS, fen, stipulation: 'ser-h#2' });
  expect(text).toContain('Set play:\n  1...Rh8-I#\nShort solutions:\n  1.Kb8-I Rh8-I#\n');
  expect(text).toContain('Solution:\n  1.Kb8-I 2.Ka8-I Rh8-I#\nCooked: there is a shorter');
});
