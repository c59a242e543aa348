import { OUTPUT_ROW_COUNT } from '../../src/engine/network/instance.ts';
import { randomFractions } from '../../src/rules/random.ts';
import type { Variant } from '../../src/rules/variant.ts';
import type { TrainingGame } from '../tuning/games.ts';
import { Teacher } from './lessons.ts';
import { Model } from './model.ts';
import { Sampler } from './positions.ts';
import type { Samples } from './samples.ts';

interface Course {
  readonly epochs: number;
  readonly rate: number;
  readonly decay: number;
  readonly batch: number;
}

export const VALUE_RECIPE = {
  /** The λ of TD(λ): how far into the game a position's target looks. */
  lookAhead: 0.7,
  /** Positions off the games. Their share of each batch keeps it sane where no good game goes. */
  strayedPositions: 200_000,
  strayedShare: 0.08,
  epochs: 3,
  rate: 0.0007,
  decay: 0.05,
  batch: 1024,
};

export const POLICY_RECIPE = { lessons: 400_000, epochs: 3, rate: 0.003, decay: 0.05, batch: 128 };

const HELD_OUT_EVERY = 20;
const WARM_UP_STEPS = 50;

export interface Trained {
  readonly model: Model;
  /** Both networks, of which one is new. */
  readonly weights: Int16Array;
  readonly sampleCount: number;
  /** The mean squared error on games that it did not learn from, before and after the others. */
  readonly errors: readonly [before: number, after: number];
}

function meanSquaredError(model: Model, samples: Samples): number {
  const squares = samples.starts
    .flatMap((start) => model.judge(samples, start))
    .map(({ output, target }) => (1 / (1 + Math.exp(-output)) - target) ** 2);
  return squares.reduce((sum, square) => sum + square, 0) / squares.length;
}

/** `count` samples make an epoch, each drawn from what `source` gives. */
function study(
  model: Model,
  source: () => Samples,
  count: number,
  { epochs, rate, decay, batch }: Course,
  random: () => number,
): void {
  const steps = (epochs * count) / batch;
  for (let step = 0; step < steps; step++) {
    for (let index = 0; index < batch; index++) {
      const samples = source();
      model.study(samples, samples.starts[Math.floor(random() * samples.starts.length)]);
    }
    model.descend(rate * Math.min(1, (step + 1) / WARM_UP_STEPS) * (1 - step / steps), decay);
  }
}

function split(games: readonly TrainingGame[]): [learned: TrainingGame[], held: TrainingGame[]] {
  return [
    games.filter((_, index) => index % HELD_OUT_EVERY !== 0),
    games.filter((_, index) => index % HELD_OUT_EVERY === 0),
  ];
}

/** Goes on from `earlier`. A first network starts by learning the hand-written evaluation. */
export async function trainValue(
  variant: Variant,
  earlier: Int16Array | undefined,
  games: readonly TrainingGame[],
  recipe = VALUE_RECIPE,
): Promise<Trained> {
  const random = randomFractions(games.length);
  const sampler = new Sampler(variant, earlier);
  const [played, heldOut] = split(games).map((part) => sampler.played(part, recipe.lookAhead));
  const strayed = sampler.strayed(games, recipe.strayedPositions, random);
  const { constants, weights } = sampler.network.kernel;
  const { rowOf } = sampler.reader;
  const model = await Model.create({ lanes: constants.LANES, rowOf, constants }, random);
  if (earlier) model.read(earlier);
  else study(model, () => strayed, strayed.starts.length, recipe, random);

  const before = meanSquaredError(model, heldOut);
  const sampleCount = played.starts.length;
  const source = (): Samples => (random() < recipe.strayedShare ? strayed : played);
  study(model, source, sampleCount, recipe, random);
  model.write(weights);
  return { model, weights, sampleCount, errors: [before, meanSquaredError(model, heldOut)] };
}

/** Teaches the policy which quiet moves the value likes. */
export async function trainPolicy(
  variant: Variant,
  earlier: Int16Array,
  games: readonly TrainingGame[],
  recipe = POLICY_RECIPE,
): Promise<Trained> {
  const random = randomFractions(games.length);
  const teacher = new Teacher(variant, earlier);
  const [lessons, heldOut] = split(games).map((part) =>
    teacher.lessons(part, (recipe.lessons * part.length) / games.length, random),
  );
  const { constants, weights } = teacher.network.kernel;
  const { rowOf } = teacher.reader;
  const model = await Model.create({ lanes: constants.POLICY_LANES, rowOf, constants }, random);
  const policy = weights.subarray((OUTPUT_ROW_COUNT + constants.INPUTS) * constants.LANES);
  if (policy.some((weight) => weight !== 0)) model.read(policy);

  const before = meanSquaredError(model, heldOut);
  const sampleCount = lessons.starts.length;
  study(model, () => lessons, sampleCount, recipe, random);
  model.write(policy);
  return { model, weights, sampleCount, errors: [before, meanSquaredError(model, heldOut)] };
}
