import { expect, test } from 'vitest';
import { TEMPO } from '../../src/engine/eval/features.ts';
import { weightsOf } from '../../src/engine/eval/weights.ts';
import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import { defineVariant } from '../../src/notation/rule-file/define.ts';
import { MENAGERIE } from '../../src/notation/testing/rule-sets.ts';
import { VARIANTS } from '../../src/variants/built-in.ts';
import { descend } from './fit.ts';
import { expectedPoints, targetsOf } from './samples.ts';
import { playTrainingGame } from './self-play.ts';
import { withValues } from './values.ts';

test('the fit finds the weights that made the targets', () => {
  const samples = Array.from({ length: 20_000 }, (_, index) => {
    const phase = index % 2;
    const target = expectedPoints(phase === 1 ? 120 : -40);
    return { counts: Int16Array.of(TEMPO, 1), phase, scaleAhead: 1, scaleBehind: 1, target };
  });
  const [opening, ending] = descend(samples, new Float64Array(2), 200);
  expect(Math.abs(opening - 120)).toBeLessThan(12);
  expect(Math.abs(ending + 40)).toBeLessThan(12);
});

test('targets lean from each search towards the result', () => {
  const targets = targetsOf({ values: [0, 0], points: 1 });
  expect(targets[1]).toBeCloseTo(0.95);
  expect(targets[0]).toBeCloseTo(0.905);
});

test('a seed gives the same game again', () => {
  const searcher = new Searcher({ hash: allocateHash(1, false) });
  const play = (seed) => playTrainingGame(searcher, VARIANTS.raumschach, seed, 1);
  const first = play(1);
  expect(play(2)).not.toEqual(first);
  expect(play(1)).toEqual(first);
});

test('learned values go into the rule file, and the engine plays by them', () => {
  const tuned = withValues(MENAGERIE, { pieceValues: { pawn: 80, knight: 200, queen: 9000 } });
  expect(tuned.values).toMatchObject({ Z: 2.5, Q: 30, R: 0.1 });
  const { pawn, knight } = weightsOf(defineVariant(tuned)).pieceValues;
  expect(knight / pawn).toBe(2.5);
});
