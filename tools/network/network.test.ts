import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { LOGISTIC_SCALE } from '../../src/engine/eval/weights.ts';
import { Evaluators } from '../../src/engine/evaluators.ts';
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
import { learnOrder, regretOf, scoresOf } from './ordering.ts';
import { drawPerturbation, worthOfSteps } from './perturbation.ts';
import { Sampler, Samples } from './samples.ts';
import { RECIPE, train } from './train.ts';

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

test('training learns, and the quantised network gives what its source gives', async () => {
  const play = gamesOf(variant, undefined, 20);
  const games = Array.from({ length: 21 }, (_, seed) => play(seed));
  const recipe = { ...RECIPE, strayedPositions: 12_000, batch: 64, epochs: 1 };
  const { model, weights } = await train(variant, games, recipe);

  const sampler = new Sampler(variant);
  const { network, hand, material } = sampler;
  network.kernel.weights.set(weights);
  const gaps = { source: [], hand: [], zero: [] };
  for (const { position } of randomGame(variant, 3, 120)) {
    if (position.inCheck() || material.isHunt(position)) continue;
    const samples = new Samples();
    sampler.add(samples, position, 0);
    const value = network.evaluate(position, 0);
    gaps.source.push(Math.abs(value - LOGISTIC_SCALE * model.valueOf(samples, 0)));
    const taught = expectedPoints(hand.evaluate(position));
    gaps.hand.push(Math.abs(expectedPoints(value) - taught));
    gaps.zero.push(Math.abs(0.5 - taught));
  }
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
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

/** Lessons from played games, with the scores that `order` gives their moves. */
function* examine(teacher, order, variant) {
  for (const position of playedPositions(variant)) {
    const legal = legalMoves(position);
    const quiets = Int32Array.from(legal.filter((move) => !isNoisy(position, move)));
    if (position.inCheck() || quiets.length === 0) continue;
    const lesson = teacher.lesson(position, [...quiets]);
    const scores = new Int32Array(quiets.length);
    order.scoreQuiets(position, 0, { moves: quiets, scores, cursor: 0, end: quiets.length });
    yield { lesson, scores };
  }
}

function totalRegret(teacher, order, variant) {
  return [...examine(teacher, order, variant)].reduce(
    (sum, { lesson, scores }) => sum + regretOf(scores, lesson),
    0,
  );
}

test.each(Object.values(VARIANTS))(
  'in $id, the network orders quiet moves as its trainer does, and better than the hand-written rules',
  async (variant) => {
    const weights = await loadNetwork(variant.id, readFile);
    const teacher = new Teacher(variant, weights);
    const { network } = teacher;
    const traitWeights = weights.subarray(-network.kernel.constants.TRAITS);
    for (const { lesson, scores } of examine(teacher, network, variant))
      expect([...scores]).toEqual([...scoresOf(traitWeights, lesson)]);
    const byHand = new Evaluators(variant).hand;
    expect(totalRegret(teacher, network, variant)).toBeLessThan(
      totalRegret(teacher, byHand, variant) / 2,
    );
  },
);

test('a thousand positions teach an order, and leave the evaluation as it was', async () => {
  const shipped = await loadNetwork(variant.id, readFile);
  const play = gamesOf(variant, shipped, 20);
  const games = Array.from({ length: 30 }, (_, seed) => play(seed));
  const unordered = shipped.slice(
    0,
    -new Teacher(variant, shipped).network.kernel.constants.TRAITS,
  );
  const { weights } = learnOrder(variant, unordered, games, 1000);
  expect(weights.subarray(0, unordered.length)).toEqual(unordered);
  const [before, after] = [unordered, weights].map((given) => {
    const teacher = new Teacher(variant, given);
    return totalRegret(teacher, teacher.network, variant);
  });
  expect(after).toBeLessThan(before / 2);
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
