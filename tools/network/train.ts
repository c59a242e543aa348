import { randomFractions } from '../../src/rules/random.ts';
import type { Variant } from '../../src/rules/variant.ts';
import type { Game } from './games.ts';
import { Model } from './model.ts';
import { Sampler, type Samples } from './samples.ts';

export const RECIPE = {
  /** The λ of TD(λ): how far into the game a position's target looks. */
  lookAhead: 0.7,
  /** The network first learns the hand-written evaluation, from this many positions. */
  strayedPositions: 300_000,
  firstEpochs: 2,
  firstRate: 0.004,
  /** The share of those in each later batch, which keeps it sane where no good game goes. */
  strayedShare: 0.03,
  epochs: 6,
  rate: 0.003,
  decay: 0.3,
  batch: 1024,
};

const HELD_OUT_EVERY = 20;
const WARM_UP_STEPS = 50;

export interface Trained {
  readonly model: Model;
  readonly weights: Int16Array;
  readonly quietPositions: number;
  /** The mean squared error on games that it did not learn from, before and after the others. */
  readonly errors: readonly [asHandWritten: number, trained: number];
}

function meanSquaredError(model: Model, samples: Samples): number {
  const { starts } = samples;
  return starts.reduce((sum, start) => sum + model.errorOf(samples, start) ** 2, 0) / starts.length;
}

/** The same games always give the same network. */
export async function train(
  variant: Variant,
  games: readonly Game[],
  recipe = RECIPE,
): Promise<Trained> {
  const random = randomFractions(1);
  const sampler = new Sampler(variant);
  const isHeldOut = ({ seed }: Game): boolean => seed % HELD_OUT_EVERY === 0;
  const heldOut = sampler.played(games.filter(isHeldOut), recipe.lookAhead);
  const played = sampler.played(
    games.filter((game) => !isHeldOut(game)),
    recipe.lookAhead,
  );
  const strayed = sampler.strayed(games, recipe.strayedPositions, random);
  const { constants } = sampler.network.kernel;
  const model = await Model.create(constants.LANES, sampler.reader.rowCount, random);

  const study = (positions: number, rate: number, strayedShare: number): number => {
    const steps = positions / recipe.batch;
    for (let step = 0; step < steps; step++) {
      for (let index = 0; index < recipe.batch; index++) {
        const samples = index < strayedShare * recipe.batch ? strayed : played;
        model.study(samples, samples.starts[Math.floor(random() * samples.starts.length)]);
      }
      const warmth = Math.min(1, (step + 1) / WARM_UP_STEPS);
      model.descend(rate * warmth * (1 - step / steps), recipe.decay);
    }
    return meanSquaredError(model, heldOut);
  };
  const errors = [
    study(recipe.firstEpochs * strayed.starts.length, recipe.firstRate, 1),
    study(recipe.epochs * played.starts.length, recipe.rate, recipe.strayedShare),
  ] as const;
  const weights = model.quantise(constants, sampler.reader.rowOf);
  return { model, weights, quietPositions: played.starts.length, errors };
}
