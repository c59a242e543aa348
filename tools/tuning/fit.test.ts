import { expect, test } from 'vitest';
import { TEMPO } from '../../src/engine/eval/features.ts';
import { flattenWeights, weightsOf } from '../../src/engine/eval/weights.ts';
import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import { defineVariant } from '../../src/notation/rule-file/define.ts';
import { writeRuleFile } from '../../src/notation/rule-file/write.ts';
import { MENAGERIE } from '../../src/notation/testing/rule-sets.ts';
import { randomFractions } from '../../src/rules/random.ts';
import { VARIANTS } from '../../src/variants/built-in.ts';
import { descend } from './fit.ts';
import { playTrainingGame } from './games.ts';
import { expectedPoints, targetsOf } from './samples.ts';
import { tunedFile } from './tuned-file.ts';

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
  const play = (seed) => {
    searcher.newGame();
    const choose = (position) => searcher.searchPosition(position, { nodes: 1 });
    return playTrainingGame(VARIANTS.raumschach, choose, randomFractions(seed));
  };
  const first = play(1);
  expect(play(2)).not.toEqual(first);
  expect(play(1)).toEqual(first);
});

test('all that is learned goes into the rule file, and the engine plays by it', () => {
  const guessed = weightsOf(MENAGERIE);
  const pieceValues = { ...guessed.pieceValues, pawn: 80, knight: 200, queen: 9000 };
  const learned = { ...guessed, pieceValues, ending: { tempo: [7], mobility: [0, 0, -3, 0] } };
  const tuned = tunedFile(MENAGERIE, learned);
  expect(tuned.values).toMatchObject({ Z: 2.5, Q: 30 });
  const read = weightsOf(defineVariant(writeRuleFile(tuned)));
  expect(read.pieceValues).toEqual(pieceValues);
  expect(flattenWeights(read)).toEqual(flattenWeights(learned));
});

test('weights that leave a piece without a value are not used', () => {
  const file = tunedFile(MENAGERIE, { ...weightsOf(MENAGERIE), pieceValues: { pawn: 80 } });
  expect(weightsOf(defineVariant(file)).pieceValues.queen).toBeGreaterThan(0);
});
