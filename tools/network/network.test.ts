import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { LOGISTIC_SCALE } from '../../src/engine/eval/weights.ts';
import { Evaluators } from '../../src/engine/evaluators.ts';
import { OUTPUT_ROW_COUNT } from '../../src/engine/network/instance.ts';
import { ORDER_SCALE } from '../../src/engine/network/network.ts';
import { loadNetwork } from '../../src/engine/network-supply.ts';
import { isNoisy } from '../../src/engine/search/move-picker.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { legalMoves } from '../../src/rules/movegen.ts';
import { randomFractions } from '../../src/rules/random.ts';
import { randomGame } from '../../src/rules/testing/random-games.ts';
import { VARIANTS } from '../../src/variants/built-in.ts';
import { expectedPoints } from '../tuning/samples.ts';
import { compileKernels, KERNELS_FILE } from './compile.ts';
import { gamesOf } from './games.ts';
import { symmetriesOf } from './inputs.ts';
import { Teacher } from './lessons.ts';
import { drawPerturbation, worthOfSteps } from './perturbation.ts';
import { Sampler } from './positions.ts';
import { Samples } from './samples.ts';
import { POLICY_RECIPE, trainPolicy, trainValue, VALUE_RECIPE } from './train.ts';

const variant = VARIANTS.raumschach;

test('the shipped kernels are what their source compiles to, and compiling leaves built-ins alone', async () => {
  expect(await compileKernels()).toBe(readFileSync(KERNELS_FILE, 'utf8'));
  expect([9, 10].sort()).toEqual([10, 9]);
});

test('a seed gives one game, whatever was played before', () => {
  const play = gamesOf(variant, undefined, 50);
  const [first, second, again] = [1, 2, 1].map((seed) => play(seed));
  expect(again).toEqual(first);
  expect(second.moves).not.toEqual(first.moves);
});

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('training learns, and the quantised network gives what its source gives', async () => {
  const play = gamesOf(variant, undefined, 20);
  const games = Array.from({ length: 21 }, (_, seed) => play(seed));
  const recipe = { ...VALUE_RECIPE, rate: 0.005, strayedPositions: 12_000, batch: 64, epochs: 1 };
  const { model, weights } = await trainValue(variant, undefined, games, recipe);

  const sampler = new Sampler(variant, weights);
  const { network, material } = sampler;
  const { hand } = new Evaluators(variant);
  const gaps = { source: [], hand: [], zero: [] };
  for (const { position } of randomGame(variant, 3, 120)) {
    if (position.inCheck() || material.isHunt(position)) continue;
    const samples = new Samples();
    sampler.add(samples, position, 0);
    const value = network.evaluate(position, 0);
    gaps.source.push(Math.abs(value - LOGISTIC_SCALE * model.judge(samples, 0)[0].output));
    const taught = expectedPoints(hand.evaluate(position));
    gaps.hand.push(Math.abs(expectedPoints(value) - taught));
    gaps.zero.push(Math.abs(0.5 - taught));
  }
  expect(mean(gaps.hand)).toBeLessThan(mean(gaps.zero) / 2);
  expect(mean(gaps.source)).toBeLessThan(5);
  expect(Math.max(...gaps.source)).toBeLessThan(15);
});

/** On 5×5×5, the ratio of two orders' regrets swings widely over a few games. HDC's take long. */
const examGames = ({ id }) => (id === 'hdc' ? 2 : 12);

function* playedPositions(variant) {
  for (let seed = 101; seed < 101 + examGames(variant); seed++) {
    const { fen, moves } = gamesOf(variant, undefined, 50)(seed);
    const position = parsePosition(variant, fen);
    for (const move of moves.slice(0, 60)) {
      yield position;
      position.make(move);
    }
  }
}

/** The quiet moves of played games, with what each gains and the score that `order` gives it. */
function* examine(teacher, order, variant) {
  for (const position of playedPositions(variant)) {
    const moves = Int32Array.from(legalMoves(position).filter((move) => !isNoisy(position, move)));
    if (position.inCheck() || moves.length === 0) continue;
    const gains = teacher.gainsOf(position, [...moves]);
    const scores = new Int32Array(moves.length);
    order.scoreQuiets(position, 0, { moves, scores, cursor: 0, end: moves.length });
    yield { position, moves, gains, scores };
  }
}

/** How much less than the best move the best of an order's first four gains. */
function meanRegret(teacher, order, variant) {
  return mean(
    Array.from(examine(teacher, order, variant), ({ gains, scores }) => {
      const first = [...gains.keys()].sort((a, b) => scores[b] - scores[a]).slice(0, 4);
      return Math.max(...gains) - Math.max(...first.map((index) => gains[index]));
    }),
  );
}

test.each(Object.values(VARIANTS))(
  'in $id, the network orders quiet moves better than the hand-written rules',
  async (variant) => {
    const teacher = new Teacher(variant, await loadNetwork(variant.id, readFile));
    expect(meanRegret(teacher, teacher.network, variant)).toBeLessThan(
      meanRegret(teacher, new Evaluators(variant).hand, variant) / 2,
    );
  },
);

test('some games teach an order that the kernel follows, and leave the evaluation as it was', async () => {
  const shipped = await loadNetwork(variant.id, readFile);
  const play = gamesOf(variant, shipped, 20);
  const games = Array.from({ length: 400 }, (_, seed) => play(seed));
  const { INPUTS, LANES } = new Teacher(variant, shipped).network.kernel.constants;
  const unordered = shipped.slice(0, (OUTPUT_ROW_COUNT + INPUTS) * LANES);
  const recipe = { ...POLICY_RECIPE, batch: 64, rate: 0.01 };
  const { model, weights } = await trainPolicy(variant, unordered, games, recipe);
  expect(weights.subarray(0, unordered.length)).toEqual(unordered);
  const [before, after] = [unordered, weights].map((given) => new Teacher(variant, given));
  expect(meanRegret(after, after.network, variant)).toBeLessThan(
    meanRegret(before, before.network, variant) / 2,
  );

  const gaps = [];
  for (const { position, moves, scores } of examine(after, after.network, variant)) {
    const samples = new Samples();
    after.add(samples, position, [...moves.subarray(0, 40)]);
    for (const [index, { output }] of model.judge(samples, 0).entries())
      gaps.push(Math.abs(scores[index] / ORDER_SCALE / LOGISTIC_SCALE - output));
  }
  expect(mean(gaps)).toBeLessThan(0.02);
});

test.each([
  ['raumschach', 2],
  ['raumschach-classic', 4],
  ['hdc', 8],
])('the pawns of %s allow %i symmetries', (id, count) => {
  expect(symmetriesOf(VARIANTS[id])).toHaveLength(count);
});

test('the step that decides games is told from those that do not', () => {
  const random = randomFractions(1);
  const games = Array.from({ length: 4000 }, () => {
    const perturbation = drawPerturbation(random);
    return {
      perturbation,
      values: [0],
      points: Number(random() < (perturbation.nullMoveBase > 0 ? 0.6 : 0.4)),
    };
  });
  const clear = worthOfSteps(games).filter(({ elo, error }) => Math.abs(elo) > 4 * error);
  expect(clear.map(({ name }) => name)).toEqual(['nullMoveBase']);
  expect(Math.abs(clear[0].elo - 70)).toBeLessThan(3 * clear[0].error);
});
