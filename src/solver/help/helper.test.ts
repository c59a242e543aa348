import { describe, expect, it } from 'vitest';
import { defineVariant } from '../../notation/rule-file/define.ts';
import { FLAT_CHESS } from '../../notation/testing/rule-sets.ts';
import { randomFractions } from '../../rules/random.ts';
import { randomRules } from '../../rules/testing/random-rules.ts';
import { playLine } from '../problem/line.ts';
import { solveProblem } from '../solve-problem.ts';
import { referee, summarise } from '../testing/referee.ts';
import { shuffledStart } from '../testing/shuffled-start.ts';

/** Small enough for plain enumeration. Pawns also capture sideways, and the J leaps along a line. */
const POCKET = defineVariant({
  ...FLAT_CHESS.ref,
  id: 'pocket',
  board: { files: 4, ranks: 6, levels: 1 },
  notation: 'flat',
  pieces: { J: { name: 'jumper', slides: ['bishop'], leaps: [[0, 0, 2]] } },
  pawn: {
    ...FLAT_CHESS.ref.pawn,
    captures: [...FLAT_CHESS.ref.pawn.captures, [-1, 0, 0], [1, 0, 0]],
    promotions: 'QRJ',
  },
  castling: [{ right: 'K', written: 'O-O', king: 'a1', rook: 'c1' }],
  start: 'k1rj/pppp/4/4/PPPP/K1RJ w Kk - 0 1',
});

async function compare(problem) {
  const [found] = await solveProblem(problem);
  expect(summarise(found), `${problem.stipulation} in ${problem.fen}`).toEqual(referee(problem));
  return found.solutions;
}

describe('against plain enumeration', () => {
  it.each([
    ['h#2', 60, ['castling', 'enPassant', 'promotion']],
    ['h=2', 60, ['promotion']],
    ['h#2.5', 8, ['promotion']],
    ['h=1.5', 100, ['promotion']],
    ['ser-#3', 100, ['castling', 'promotion']],
    ['ser-=3', 100, ['promotion']],
    ['ser-h#3', 100, ['castling', 'promotion']],
    ['ser-h=3', 60, []],
  ])('%s on %i seeded pocket boards, with %j', async (stipulation, count, specials) => {
    const random = randomFractions(1);
    const moves = [];
    for (let index = 0; index < count; index++) {
      const fen = shuffledStart(POCKET, 3 + (index % 5), random).fen();
      const problem = { variant: POCKET, fen, stipulation };
      for (const line of await compare(problem)) moves.push(...playLine(problem, line).moves);
    }
    expect(moves).not.toEqual([]);
    expect(specials.filter((special) => moves.some((move) => move[special]))).toEqual(specials);
  });

  it('under seeded rule files', async () => {
    const random = randomFractions(1);
    let solvable = 0;
    for (let seed = 0; seed < 60; seed++) {
      const variant = randomRules(seed);
      const fen = shuffledStart(variant, 5, random).fen();
      for (const stipulation of ['h#1.5', 'ser-h#2', 'ser-=2'])
        if ((await compare({ variant, fen, stipulation })).length > 0) solvable++;
    }
    expect(solvable).toBeGreaterThan(5);
  });

  it.each([
    ['a mate by castling', FLAT_CHESS, 'ser-#1', '8/8/8/8/R7/4pkp1/8/2N1K2R w K -'],
    ['a mate by a double step', FLAT_CHESS, 'ser-#1', '8/8/p7/k1K5/8/2N5/1P6/8 w - -'],
    ['en passant at once', FLAT_CHESS, 'ser-=1', 'k1K5/8/8/1pP5/8/8/8/8 w - b6'],
    ['en passant later', POCKET, 'h=2', '2k1/1p2/1Q2/2PR/4/3K b - -'],
    ['a line that en passant clears', POCKET, 'h#1', '1R2/1p2/2k1/2Pp/Q2J/1K2 b - -'],
    ['a discovered check', POCKET, 'h#2', '1k2/PR2/4/1K1J/3p/r3 b - -'],
    ['a leap over a man', POCKET, 'ser-#1', '4/1R2/k1pR/4/1K2/1J2 w - -'],
    ['a defender who is taken', POCKET, 'h#2', 'J3/k1K1/4/2R1/1P1p/r3 b - -'],
    ['a defender who is cut off', POCKET, 'h#2', '1r2/P3/4/2pk/3J/1R1K b - -'],
    ['a defender who is pinned', POCKET, 'h#2', '1R2/J3/kp2/P2K/1r2/4 b - -'],
    ['a shield that leaves', POCKET, 'h#2', '4/J3/2R1/p2r/2P1/k1K1 b - -'],
    ['a pawn whose victim leaves', POCKET, 'h=2', '2r1/P2J/4/4/2Rp/1k1K b - -'],
    ['a king who castles on his walk', POCKET, 'ser-h#3', 'k1r1/4/K3/4/Q3/3R b k -'],
    ['a king who takes a guard', POCKET, 'ser-h#3', '2kR/4/3K/4/R1p1/4 b - -'],
    ['a king who walks behind a shield', POCKET, 'ser-h#3', '3R/2K1/2Rp/3k/4/4 b - -'],
  ])('%s', async (_, variant, stipulation, fen) => {
    expect(await compare({ variant, fen: `${fen} 0 1`, stipulation })).not.toEqual([]);
  });
});
