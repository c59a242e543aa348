import { expect, it } from 'vitest';
import { FLAT_CHESS } from '../notation/testing/rule-sets.ts';
import { judgeLine, solutionLine } from './judge.ts';
import { positionAfter } from './problem/line.ts';
import { parseStipulation } from './problem/stipulation.ts';
import { solveProblem } from './solve-problem.ts';
import { fenOf } from './testing/positions.ts';

const variant = 'raumschach-classic';
const pose = (stipulation, men, turn) => ({
  variant,
  stipulation,
  fen: fenOf(variant, men, { turn }),
});
const PROBLEMS = [
  pose('#3', 'KCa1 BCd1 NCc3 REb4 kEa2 pEb2'),
  pose('=2', 'KCc2 RBa5 BAc1 kAa1'),
  pose('h#2', 'KAc1 REa2 NDd2 kCa1', 'black'),
  pose('ser-h#2', 'KAc3 QCe4 kCa1', 'black'),
  { variant: FLAT_CHESS, stipulation: 's#2', fen: 'r1qQ4/kpq5/8/1K6/8/8/8/8 b - - 0 1' },
];

it.each(PROBLEMS)(
  '$stipulation: accepts its solution, and no other first move',
  async (problem) => {
    const [{ solutions }] = await solveProblem(problem, { depth: 0 });
    const accepted = [];
    for (const { uci } of positionAfter(problem, []).legalMoves())
      if ((await judgeLine(problem, [uci])).verdict !== 'wrong') accepted.push(uci);
    expect(accepted).toEqual([solutions[0][0]]);

    const solution = await solutionLine(problem);
    const line = [];
    const verdicts = [];
    while (line.length < solution.length) {
      line.push(solution[line.length]);
      const { verdict, reply } = await judgeLine(problem, line);
      verdicts.push(verdict);
      if (reply) line.push(reply);
    }
    expect(line).toEqual(solution);
    expect(verdicts.join()).toMatch(/^(right,)+solved$/);
    const end = positionAfter(problem, line);
    expect(end.legalMoves()).toEqual([]);
    expect(end.checkers().length > 0).toBe(
      parseStipulation(problem.stipulation).goal !== 'stalemate',
    );
  },
);

it('refutes a try with its refutation, and refuses a last move that does not mate', async () => {
  const problem = pose('#2', 'kAe5 NBc2 QBd3 pBd5 KCd2 rCd5');
  const [{ tries }] = await solveProblem(problem);
  expect(await judgeLine(problem, [tries[0].move])).toEqual({
    verdict: 'wrong',
    reply: tries[0].refutation,
  });
  expect(await judgeLine(PROBLEMS[3], ['Ca1Bb1', 'Bb1Ac1', 'Ce4Ce5'])).toEqual({
    verdict: 'wrong',
  });
  expect(await solutionLine({ ...PROBLEMS[2], stipulation: 'h#1' })).toBeUndefined();
});
