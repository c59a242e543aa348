// Learns the order of quiet moves: a softmax over the sums of their traits' weights, by AdaGrad.
import { randomFractions } from '../../src/rules/random.ts';
import type { Variant } from '../../src/rules/variant.ts';
import type { Game } from './games.ts';
import { type Lesson, Teacher } from './lessons.ts';

const MOST_LESSONS = 24_000;
const HELD_OUT_SHARE = 1 / 8;
/** A move that loses this much more than another should be e times less likely. */
const TEMPERATURE = 25;
const EPOCHS = 3;
const RATE = 0.25;
const BATCH = 8;
/** What makes a move e times as likely, in the units of the search's history. */
export const SCORE_ONE = 2048;
/** The search tries about so many quiet moves near its leaves. */
export const FIRST_FEW = 4;

export interface Ordered {
  /** The network's, and then the traits'. */
  readonly weights: Int16Array;
  /** What the best of the first few moves loses to the best of all, on held-out positions. */
  readonly regret: number;
}

export function scoresOf(
  weights: ArrayLike<number>,
  { losses, traits, starts }: Lesson,
): Float64Array {
  const scores = new Float64Array(losses.length);
  for (let move = 0; move < scores.length; move++)
    for (let at = starts[move]; at < starts[move + 1]; at++) scores[move] += weights[traits[at]];
  return scores;
}

function softmax(scores: Float64Array): Float64Array {
  const odds = scores.map(Math.exp);
  const total = odds.reduce((sum, part) => sum + part);
  return odds.map((part) => part / total);
}

function addGradient(gradient: Float64Array, weights: Float64Array, lesson: Lesson): void {
  const { losses, traits, starts } = lesson;
  const given = softmax(scoresOf(weights, lesson));
  const wanted = softmax(new Float64Array(losses).map((loss) => -loss / TEMPERATURE));
  for (let move = 0; move < losses.length; move++)
    for (let at = starts[move]; at < starts[move + 1]; at++)
      gradient[traits[at]] += given[move] - wanted[move];
}

function fitWeights(lessons: readonly Lesson[], traitCount: number): Float64Array {
  const weights = new Float64Array(traitCount);
  const squares = new Float64Array(traitCount).fill(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (let start = 0; start < lessons.length; start += BATCH) {
      const gradient = new Float64Array(traitCount);
      for (const lesson of lessons.slice(start, start + BATCH))
        addGradient(gradient, weights, lesson);
      gradient.forEach((slope, trait) => {
        squares[trait] += slope * slope;
        weights[trait] -= (RATE * slope) / Math.sqrt(squares[trait]);
      });
    }
  }
  return weights;
}

export function regretOf(scores: ArrayLike<number>, { losses }: Lesson): number {
  const order = [...losses.keys()].sort((one, other) => scores[other] - scores[one]);
  return Math.min(...order.slice(0, FIRST_FEW).map((move) => losses[move]));
}

/** Teaches a trained network to try first the quiet moves that it will then like. */
export function learnOrder(
  variant: Variant,
  network: Int16Array,
  games: readonly Game[],
  lessonCount = Math.min(games.length, MOST_LESSONS),
): Ordered {
  const teacher = new Teacher(variant, network);
  const lessons = teacher.lessons(games, lessonCount, randomFractions(1));
  const heldOut = lessons.splice(0, Math.ceil(HELD_OUT_SHARE * lessonCount));
  const { constants, weights } = teacher.network.kernel;
  const traitWeights = Int16Array.from(fitWeights(lessons, constants.TRAITS), (weight) =>
    Math.round(weight * SCORE_ONE),
  );
  weights.set(traitWeights, weights.length - constants.TRAITS);
  const regrets = heldOut.map((lesson) => regretOf(scoresOf(traitWeights, lesson), lesson));
  return { weights, regret: regrets.reduce((sum, regret) => sum + regret) / regrets.length };
}
