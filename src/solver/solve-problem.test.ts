import { describe, expect, it } from 'vitest';
import { ordinaryChess } from '../game/pgn/ordinary-chess.ts';
import { defineVariant } from '../notation/rule-file/define.ts';
import { FLAT_CHESS, MENAGERIE, SMALL_CUBE } from '../notation/testing/rule-sets.ts';
import { randomFractions } from '../rules/random.ts';
import { judgeLine, solutionLine } from './judge.ts';
import { solveProblem } from './solve-problem.ts';
import { fenOf } from './testing/positions.ts';
import { randomProblem, referee, summarise } from './testing/referee.ts';

const CLASSIC = 'raumschach-classic';
/** So small that selfmates come by chance. Its J leaps along a rook's line, over what stands there. */
const TINY = defineVariant({
  ...SMALL_CUBE.ref,
  id: 'tiny',
  board: { files: 3, ranks: 4, levels: 3 },
  pieces: { J: { name: 'jumper', slides: ['bishop'], leaps: [[0, 0, 2]] } },
  pawn: { ...SMALL_CUBE.ref.pawn, promotionLevels: [2, 3], promotions: 'QRJ' },
  start: 'kqr/3/3/3|3/3/3/3|3/3/3/KQR w - - 0 1',
});
const FORSBERG = {
  variant: FLAT_CHESS,
  fen: '8/8/q7/8/1R4K1/k2N4/8/8 b - - 0 1',
  stipulation: 'h#2',
};

describe('known problems', () => {
  it.each([
    [FLAT_CHESS, 'h#2', FORSBERG.fen, 'a6-If6-I d3-Ic5-I f6-Ib2-I b4-Ia4-I'],
    [FLAT_CHESS, 'h#2', '8/8/p7/8/1R4K1/k2N4/8/8 b - - 0 1', 'a6-Ia5-I b4-Ib3-I a3-Ia4-I d3-Ic5-I'],
    [CLASSIC, 'h#2', 'White KAc1 REa2 NDd2, Black KCa1', 'Ca1Ba1 Dd2Bc2 Ba1Aa1 Ea2Aa2'],
    [CLASSIC, '=2', '5/5/5/5/5|5/5/5/5/5|5/5/5/2K2/5|R4/5/5/5/5|5/5/5/5/k1B2 w - - 0 1', 'Cc2Bc2'],
    [
      CLASSIC,
      'ser-h#2',
      '5/5/5/5/5|5/5/5/5/5|5/4Q/5/5/k4|5/5/5/5/5|5/5/2K2/5/5 b - - 0 1',
      'Ca1Bb1 Bb1Ac1 Ce4Ac2',
    ],
  ])('row %# has exactly its solution', async (variant, stipulation, fen, line) => {
    expect(await solveProblem({ variant, fen, stipulation })).toMatchObject([
      { verdict: 'sound', solutions: [line.split(' ')], shorter: [], complete: true },
    ]);
  });

  it('solves the five parts of Forsberg’s helpmate of 1935 together', async () => {
    const twins = ['R', 'B', 'N', 'P'].map((letter) => `replace black ${letter}a6-I`);
    const parts = await solveProblem({ ...FORSBERG, twins });
    expect(parts.map(({ solutions }) => solutions.map(([first]) => first))).toEqual([
      ['a6-If6-I'],
      ['a6-Ib6-I'],
      ['a6-Ic4-I'],
      ['a6-Ic5-I'],
      ['a6-Ia5-I'],
    ]);
  });
});

it.each([
  ['h#2.5', '5K2/8/1B6/3r4/3p4/1R6/8/k7 w', 'b3c3 d5a5 b6d4 a5a2 c3c1', 'b3c3 d5b5 b6d4 b5b1 c3a3'],
  [
    'ser-#4',
    '8/8/p5K1/7N/8/8/R5p1/4k3 w',
    'g6f5 f5e4 e4e3 a2a1',
    'g6f5 f5f4 f4e3 a2a1',
    'g6g5 g5f4 f4e3 a2a1',
  ],
  ['ser-=3', '8/N7/2R5/k7/p7/8/8/3K4 w', 'd1c1 c1b2 b2a3', 'd1c2 c2b2 b2a3'],
  [
    'ser-h=4',
    '8/8/3B4/8/4k3/8/1p1K4/1R6 b',
    'e4d4 d4c4 c4b3 b3a2 d2c2',
    'e4d5 d5c4 c4b3 b3a2 d2c2',
  ],
  ['r#2', 'R7/8/4q3/3k4/6P1/8/6K1/7n w', 'g2f3'],
  ['hs#2', '8/6K1/8/8/Q1q5/7k/7r/5R2 w', 'g7h6 c4f7 a4g4', 'g7h8 c4f7 a4g4'],
])(
  '%s has the solutions that Popeye 4.104 finds, and the judge takes them',
  async (stipulation, men, ...lines) => {
    const problem = { variant: ordinaryChess(), fen: `${men} - - 0 1`, stipulation };
    const [found] = await solveProblem(problem);
    expect(summarise(found).solutions).toEqual(lines);
    const line = await solutionLine(problem);
    const verdicts = [];
    for (let ply = 1; ply <= line.length; ply += stipulation === 'r#2' ? 2 : 1)
      verdicts.push((await judgeLine(problem, line.slice(0, ply))).verdict);
    expect(verdicts.join()).toMatch(/^(right,)*solved$/);
  },
);

describe('against brute force', () => {
  async function compare(problem) {
    const [found] = await solveProblem(problem);
    const summary = summarise(found);
    expect(summary, problem.fen).toEqual(referee(problem));
    return summary;
  }

  it.each([
    ['#2', 'KQNkp', 2, 'raumschach'],
    ['#2', 'KQGZkp', 3, MENAGERIE],
    ['=1', 'KQRBk', 12, 'raumschach'],
    ['=2', 'KQBkp', 3, 'raumschach'],
    ['=3', 'KRkp', 4, FLAT_CHESS],
    ['s#1', 'KQkqq', 60, TINY],
    ['s#2', 'KQkqj', 25, TINY],
    ['s#2', 'KQkqqrp', 8, FLAT_CHESS],
    ['h#1', 'KQDPkdp', 10, 'hdc'],
    ['h#1', 'KGGZZPkzp', 20, MENAGERIE],
    ['h#2', 'KQPkp', 1, 'raumschach'],
    ['h#2', 'KQZkg', 1, MENAGERIE],
    ['h#2', 'KRJPkjp', 3, TINY],
    ['h#2', 'KRPkpn', 15, FLAT_CHESS],
    ['h#3', 'KPkp', 6, FLAT_CHESS],
    ['h=1', 'KQRBk', 25, 'raumschach'],
    ['h=2', 'KRBkp', 3, SMALL_CUBE],
    ['h=2', 'KRkp', 10, FLAT_CHESS],
    ['ser-h#2', 'KQGZkzp', 2, MENAGERIE],
    ['ser-h#3', 'KQJkjp', 1, TINY],
    ['ser-h#4', 'KNkpp', 8, FLAT_CHESS],
    ['ser-h=2', 'KQRkp', 8, FLAT_CHESS],
    ['ser-#3', 'KRPkp', 8, FLAT_CHESS],
    ['ser-#2', 'KQGZkz', 2, MENAGERIE],
    ['ser-=3', 'KRPkp', 6, FLAT_CHESS],
    ['h#1.5', 'KRJPkjp', 6, TINY],
    ['h=1.5', 'KQkp', 8, FLAT_CHESS],
    ['r#1', 'KPkqr', 20, FLAT_CHESS],
    ['r#2', 'KRkqp', 12, FLAT_CHESS],
    ['hs#1', 'KQkqq', 60, TINY],
    ['hs#2', 'KQkqr', 8, TINY],
  ])('%s with %s, on %i seeded positions', async (stipulation, men, count, variant) => {
    const random = randomFractions(5);
    let solutions = 0;
    for (let index = 0; index < count; index++)
      solutions += (await compare(randomProblem(variant, stipulation, men, random))).solutions
        .length;
    expect(solutions).toBeGreaterThan(0);
  });

  it.each([
    ['h#2', '8/7p/8/8/8/8/7R/k3K2R b K - 0 1', 'e1-Ig1-I'],
    ['h#2', 'r3k3/8/8/8/8/8/8/1R2K2Q b q - 0 1', 'e8-Ic8-I'],
    ['ser-h#1', '2R5/kp6/8/K1P5/4B3/8/8/6B1 b - - 0 1', 'c5-Ib6-I'],
  ])('%s in %s, where castling or en passant helps', async (stipulation, fen, move) => {
    const { solutions } = await compare({ variant: FLAT_CHESS, fen, stipulation });
    expect(solutions.join()).toContain(move);
  });
});

describe('verdicts', () => {
  const verdictOf = async (men, stipulation, more = {}) =>
    (await solveProblem({ variant: CLASSIC, fen: men, stipulation, ...more }))[0].verdict;
  const COOKED = fenOf(CLASSIC, 'kAe1 KBb2 QCe2');
  const HELPMATE = 'White KAc1 REa2 NDd2, Black KCa1';

  it.each([
    ['cooked', COOKED, '#2'],
    ['sound', COOKED, '#2', { intended: 5 }],
    ['too-few', COOKED, '#2', { intended: 6 }],
    ['short', COOKED, '#3'],
    ['short', HELPMATE, 'h#3'],
    ['no-solution', HELPMATE, 'h#1'],
    ['checkmate', 'White KAa1, Black KCc3 QBb2', '#2'],
    ['stalemate', 'White Kc6-I Qb6-I, Black Ka8-I', 'h#2', { variant: FLAT_CHESS }],
  ])('%s: %s, %s', async (verdict, men, stipulation, more) => {
    expect(await verdictOf(men, stipulation, more)).toBe(verdict);
  });
});

describe('control', () => {
  const ROOMY = { variant: CLASSIC, fen: 'White KCc3 QEe5, Black KAa1', stipulation: 'h#32' };

  it('stops with what is known, and leaves later twins unsettled', async () => {
    const controller = new AbortController();
    const onProgress = ({ found }) => found > 0 && controller.abort();
    const [first, second] = await solveProblem(
      { ...ROOMY, twins: ['move Ee5 Ee4'] },
      { signal: controller.signal, onProgress },
    );
    expect(first).toMatchObject({ verdict: 'short', complete: false, solutions: [] });
    expect(first.shorter[0]).toHaveLength(4);
    expect(second).toMatchObject({ verdict: 'unfinished', complete: false, searched: 0 });
  });

  it('keeps no more lines than asked, and is complete if they just fit', async () => {
    const [cut] = await solveProblem(ROOMY, { maxLines: 7 });
    expect([cut.shorter.length, cut.complete, cut.searched]).toEqual([7, false, 1]);
    const [whole] = await solveProblem(FORSBERG, { maxLines: 1, depth: 0 });
    expect([whole.solutions.length, whole.complete]).toEqual([1, true]);
  });

  it.each([
    [{ stipulation: 's#2.5' }, 'stipulation'],
    [{ stipulation: '#33' }, 'stipulation'],
    [{ twins: ['rotate 90'] }, 'twin'],
    [{ twins: ['remove a1-I'] }, 'twin-cell-empty'],
    [{ twins: ['move a6-I a3-I'] }, 'twin-cell-taken'],
    [{ twins: ['add black Pa6-I'] }, 'twin-cell-taken'],
    [{ twins: ['remove a3-I'] }, 'king-count'],
    [{ twins: new Array(26).fill('remove a6-I') }, 'twin-count'],
    [{ intended: 0 }, 'intended'],
  ])('refuses %j', async (change, reason) => {
    await expect(solveProblem({ ...FORSBERG, ...change })).rejects.toMatchObject({
      details: { reason },
    });
  });
});

it.each([
  ['White Ke1 Rh2 Ra4 Nc1, Black Kf3 Pe3 Pg3', 'move h2 h1', [['e1-Ig1-I']]],
  ['8/8/8/8/R7/4pkp1/8/2N1K2R w - - 0 1', 'move a4 b4', []],
])('a twin of %s may castle unless the diagram denies it', async (fen, twin, keys) => {
  const [, b] = await solveProblem({ variant: FLAT_CHESS, fen, stipulation: '#1', twins: [twin] });
  expect(b.solutions).toEqual(keys);
});
