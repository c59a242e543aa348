import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import hdc from '../../src/exercise/puzzles/hdc.generated.json' with { type: 'json' };
import { ENOUGH_TO_PRACTISE, moveCount } from '../../src/exercise/puzzles/puzzle.ts';
import raumschach from '../../src/exercise/puzzles/raumschach.generated.json' with { type: 'json' };
import classic from '../../src/exercise/puzzles/raumschach-classic.generated.json' with {
  type: 'json',
};
import { Game } from '../../src/game/game.ts';
import { THRESHOLDS } from '../../src/review/judgement.ts';
import { randomFractions } from '../../src/rules/random.ts';
import { Solver } from '../../src/solver/solver.ts';
import { runToEnd } from '../../src/solver/task.ts';
import { fenOf } from '../../src/solver/testing/positions.ts';
import { shuffled } from './chance.ts';
import { compareMoves, SECOND_SEARCH } from './clear-best.ts';
import { Collection } from './collection.ts';
import { confirm } from './confirm.ts';
import { puzzleId } from './draft.ts';
import { addsVariety, likenessOf } from './likeness.ts';
import { proveMate } from './prove-mate.ts';
import { ratingOf } from './rating.ts';
import firstIds from './testing/first-ids.json' with { type: 'json' };
import { themesOf } from './themes.ts';

/** For each goal but mate. `PUZZLE_SAMPLE=1000` proves every puzzle. */
const SAMPLE = Number(process.env.PUZZLE_SAMPLE ?? 1);

/** The same tree always draws the same sample. Each version or new puzzle draws another. */
function seedOf(set) {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  return createHash('sha1')
    .update(version + JSON.stringify(set))
    .digest()
    .readInt32BE();
}

/** Follows the stored line, apart from the miner's own way of building one. */
function expectMate(variant, { id, fen, line }) {
  const game = new Game(variant, { fen });
  for (let ply = 0; ply < line.length; ply += 2) {
    const maxMoves = moveCount({ line }) - ply / 2;
    const { mateIn, keys } = runToEnd(new Solver({ variant, fen: game.fen(), maxMoves }).solve());
    expect(mateIn, id).toBe(maxMoves);
    if (maxMoves > 1) expect(keys, id).toEqual([line[ply]]);
    for (const move of line.slice(ply, ply + 2)) game.play(move);
  }
  expect(game.outcome()?.reason, id).toBe('checkmate');
}

/** Mining asks for a blunder's lead. A later engine may judge a little less, but not another move. */
function expectClearlyBest(variant, { id, fen, line }) {
  for (let ply = 0; ply < line.length; ply += 2) {
    const { best, lead } = compareMoves({ variant, fen, moves: line.slice(0, ply) }, SECOND_SEARCH);
    expect.soft(best.moves[0], id).toBe(line[ply]);
    expect.soft(lead, id).toBeGreaterThanOrEqual(THRESHOLDS.mistake);
  }
}

describe.each([
  { variant: 'raumschach', set: raumschach, least: 600 },
  { variant: 'raumschach-classic', set: classic, least: 600 },
  { variant: 'hdc', set: hdc, least: 300 },
])('the $variant set', ({ variant, set, least }) => {
  const { puzzles } = set;
  const withGoal = (goal) => puzzles.filter((puzzle) => puzzle.goal === goal);
  const goals = ['win', 'save', 'promote', 'stop', 'defend', 'mate'];

  it('has enough puzzles, of every goal, and most are not mates', () => {
    expect(set).toMatchObject({ version: 2, variant, origin: expect.stringMatching(/^Computer/) });
    expect(puzzles.length).toBeGreaterThanOrEqual(least);
    expect(withGoal('mate').length).toBeLessThan(puzzles.length / 3);
    for (const goal of goals)
      expect(withGoal(goal).length, goal).toBeGreaterThanOrEqual(ENOUGH_TO_PRACTISE);
  });

  it('has ids made from its positions, and keeps those of the first set', () => {
    const ids = puzzles.map(({ fen }) => puzzleId(variant, fen));
    expect(puzzles.map(({ id }) => id)).toEqual(ids);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining(firstIds[variant].split(' ')));
  });

  it('has legal lines, and the themes that they show', { timeout: 120_000 }, () => {
    for (const puzzle of puzzles)
      expect(puzzle).toMatchObject(JSON.parse(JSON.stringify(themesOf(variant, puzzle))));
  });

  it('proves every mate', { timeout: 120_000 }, () => {
    for (const puzzle of withGoal('mate')) expectMate(variant, puzzle);
  });

  it.each(goals.slice(0, -1))(
    'proves a sample with the goal "%s"',
    { timeout: 3_600_000 },
    (goal) => {
      for (const puzzle of shuffled(withGoal(goal), randomFractions(seedOf(set))).slice(0, SAMPLE))
        expectClearlyBest(variant, puzzle);
    },
  );
});

describe('the miner', () => {
  const wantsAll = () => true;

  it('takes a position with one way to win a piece, and none with two', () => {
    const variant = 'raumschach-classic';
    const solve = (men) => confirm(variant, fenOf(variant, men), wantsAll);
    const men = 'KAa1 RAb1 NBb3 PAa2 kEe5 rEd5 nBd4 pEe4';
    expect(solve(men)).toEqual({ goal: 'win', line: ['Bb3Bd4'] });
    expect(solve(`${men} NCd2`)).toBeUndefined();
  });

  it('refuses a mate with a second key or a shorter way', () => {
    const sound = fenOf('raumschach', 'KBe4 QEc3 pEe4 kEd5');
    expect(proveMate('raumschach', sound, 2)?.[0]).toBe('Be4Cd5');
    expect(proveMate('raumschach', sound, 3)).toBeUndefined();
    expect(proveMate('raumschach', fenOf('raumschach', 'kAe1 KBb2 QCe2'), 2)).toBeUndefined();
  });

  const white = { goal: 'mate', fen: fenOf('raumschach', 'KCc3 QBb5 kAa1'), line: ['Bb5Bb2'] };

  it('knows a puzzle again in the mirror, with the colours changed', () => {
    const fen = fenOf('raumschach', 'kCc3 qDd1 KEe5', { turn: 'black' });
    const black = { goal: 'mate', fen, line: ['Dd1Dd4'] };
    const [ours, theirs] = [white, black].map((puzzle) => likenessOf('raumschach', puzzle));
    expect(theirs.pattern).toBe(ours.pattern);
    expect(addsVariety(ours, [{ ...theirs, pattern: 'another' }])).toBe(false);
    const bench = { variant: 'raumschach', published: [white], unpublished: [black] };
    expect(new Collection(bench).drafts).toEqual([white]);
  });

  it('rates a puzzle higher the fewer levels solve it', () => {
    const ratings = [
      [5, 5, 4, 3, 1],
      [0, 2, 4, 3, 1],
      [0, 0, 0, 0, 0],
    ].map((won) => ratingOf('raumschach', white, won));
    expect(ratings[0]).toBeLessThan(ratings[1]);
    expect(ratings[1]).toBeLessThan(ratings[2]);
  });
});
