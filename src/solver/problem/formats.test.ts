import { expect, it } from 'vitest';
import { writePgn } from '../../game/pgn/write.ts';
import { readOne } from '../../game/testing/helpers.ts';
import { MENAGERIE } from '../../notation/testing/rule-sets.ts';
import { parseProblemQuery, problemGame, problemOf, writeProblemQuery } from './formats.ts';
import { tidyProblem, twinLines } from './problem.ts';

const PROBLEM = tidyProblem({
  variant: MENAGERIE,
  fen: 'White KAc1 GBa2 ZDd2, Black KCa4',
  stipulation: 'Ser.H ‡ 2',
  twins: ['MOVE ba2 Ba3,add Black Ca2', 'remove ZDd2', 'replace black GDd2'],
  intended: 2,
  author: ' Jiří "J" O’Neill & Söhne\n',
  source: 'Die Schwalbe; #12, 100% [x]',
});

it('spells a problem one way', () => {
  expect(PROBLEM).toMatchObject({
    stipulation: 'ser-h#2',
    twins: ['move Ba2 Ba3, add black PCa2', 'remove Dd2', 'replace black GDd2'],
    author: 'Jiří "J" O’Neill & Söhne',
  });
  expect(twinLines(PROBLEM)).toEqual(['b) wGBa2→Ba3, +bPCa2', 'c) −wZDd2', 'd) bGDd2']);
});

it('keeps everything in a link and in a file', () => {
  expect(parseProblemQuery(writeProblemQuery(PROBLEM))).toEqual(PROBLEM);
  const builtIn = tidyProblem({
    ...PROBLEM,
    variant: 'raumschach',
    fen: 'White KAc1, Black KCa4',
    twins: ['move Ac1 Ac2', 'add white QEe1'],
  });
  expect(problemOf(readOne(writePgn(problemGame(builtIn))).game)).toEqual(builtIn);
});

it('reads the first links to the solver, and refuses a newer format', () => {
  expect(parseProblemQuery('v=1&variant=hdc&mate=4').stipulation).toBe('#4');
  expect(parseProblemQuery('v=1&variant=hdc')).toBeUndefined();
  expect(() => parseProblemQuery('v=1&variant=hdc&problem=2&stip=h%232')).toThrow(/newer/);
});
