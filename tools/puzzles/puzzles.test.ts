import { describe, expect, it } from 'vitest';
import { Game } from '../../src/game/game.ts';
import { Snapshot } from '../../src/game/snapshot.ts';
import { randomFractions } from '../../src/rules/random.ts';
import { Solver } from '../../src/solver/solver.ts';
import { runToEnd } from '../../src/solver/task.ts';
import { fenOf } from '../../src/solver/testing/positions.ts';
import { GRADES, gradeOf, mateLength } from '../../src/web/features/puzzles/puzzle.ts';
import { loadPuzzleSet } from '../../src/web/features/puzzles/puzzle-sets.ts';
import { puzzleId } from './collection.ts';
import { difficultyOf } from './difficulty.ts';
import { pick } from './games.ts';
import { areNearDuplicates, likenessOf } from './likeness.ts';
import { minePuzzles } from './mine.ts';
import { provePuzzle } from './prove.ts';

const PROVE_ALL = process.env.PROVE_ALL_PUZZLES === '1';

/** Follows the stored line, apart from the miner's own way of building one. */
function expectSound(variant, { id, fen, line }) {
  const game = new Game(variant, { fen });
  for (let ply = 0; ply < line.length; ply += 2) {
    const maxMoves = mateLength({ line }) - ply / 2;
    const { mateIn, keys } = runToEnd(new Solver({ variant, fen: game.fen(), maxMoves }).solve());
    expect(mateIn, id).toBe(maxMoves);
    if (maxMoves > 1) expect(keys, id).toEqual([line[ply]]);
    for (const move of line.slice(ply, ply + 2)) game.play(move);
  }
  expect(game.outcome()?.reason, id).toBe('checkmate');
}

describe.each([
  { variant: 'raumschach', least: 150, sample: [6, 6, 3] },
  { variant: 'raumschach-classic', least: 150, sample: [6, 6, 3] },
  { variant: 'hdc', least: 50, sample: [3, 3, 1] },
])('the $variant set', async ({ variant, least, sample }) => {
  const set = await loadPuzzleSet(variant);
  const { puzzles } = set;
  const ofLength = (length) => puzzles.filter((puzzle) => mateLength(puzzle) === length);

  it('has enough of each length and grade', () => {
    expect(set).toMatchObject({ version: 1, variant, origin: expect.stringMatching(/^Computer/) });
    expect(puzzles.length).toBeGreaterThanOrEqual(least);
    for (const length of [1, 2, 3]) expect(ofLength(length).length).toBeGreaterThan(least / 6);
    for (const grade of GRADES)
      expect(puzzles.filter((puzzle) => gradeOf(puzzle) === grade).length).toBeGreaterThan(5);
  });

  it('has ids made from its positions, no near-duplicates, and many mating pieces', () => {
    for (const { id, fen } of puzzles) expect(id).toBe(puzzleId(variant, fen));
    const likenesses = puzzles.map((puzzle) => likenessOf(variant, puzzle));
    const repeats = likenesses.filter((likeness, index) =>
      likenesses.slice(0, index).some((earlier) => areNearDuplicates(likeness, earlier)),
    );
    expect(repeats).toEqual([]);
    expect(new Set(likenesses.map(({ matingRole }) => matingRole)).size).toBeGreaterThanOrEqual(4);
  });

  it.each([1, 2, 3])(
    'proves a seeded sample of its mates in %i again',
    { timeout: 900_000 },
    (length) => {
      const random = randomFractions(length);
      const drawn = Array.from({ length: sample[length - 1] }, () =>
        pick(ofLength(length), random),
      );
      for (const puzzle of PROVE_ALL ? ofLength(length) : drawn) {
        expectSound(variant, puzzle);
        expect(difficultyOf(Snapshot.fromFen(variant, puzzle.fen), puzzle.line)).toBe(
          puzzle.difficulty,
        );
      }
    },
  );
});

describe('the miner', () => {
  it('gives the same sound puzzles for the same seed', () => {
    const plan = {
      variant: 'raumschach',
      seed: 1,
      quotas: { checking: [1, 0, 0], quiet: [0, 0, 0] },
      maxGames: 20,
    };
    const set = minePuzzles(plan);
    expect(set.puzzles.map(mateLength)).toEqual([1]);
    for (const puzzle of set.puzzles) expectSound('raumschach', puzzle);
    expect(minePuzzles(plan)).toEqual(set);
  });

  it('refuses a position with a second key or a shorter mate', () => {
    const sound = fenOf('raumschach', 'KBe4 QEc3 pEe4 kEd5');
    expect(provePuzzle('raumschach', sound, 2)?.[0]).toBe('Be4Cd5');
    expect(provePuzzle('raumschach', sound, 3)).toBeUndefined();
    expect(provePuzzle('raumschach', fenOf('raumschach', 'kAe1 KBb2 QCe2'), 2)).toBeUndefined();
  });

  it('knows a puzzle again in the mirror, with the colours changed', () => {
    const white = { fen: fenOf('raumschach', 'KCc3 QBb5 kAa1'), line: ['Bb5Bb2'] };
    const black = {
      fen: fenOf('raumschach', 'kCc3 qDd1 KEe5', { turn: 'black' }),
      line: ['Dd1Dd4'],
    };
    const [ours, theirs] = [white, black].map((puzzle) => likenessOf('raumschach', puzzle));
    expect(theirs.pattern).toBe(ours.pattern);
    expect(areNearDuplicates(ours, { ...theirs, pattern: 'another' })).toBe(true);
  });
});
