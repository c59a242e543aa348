import { FEATURE_GROUPS, MATERIAL } from '../../src/engine/eval/features.ts';
import { flattenWeights, LOGISTIC_SCALE, type Weights } from '../../src/engine/eval/weights.ts';
import { encodeRole, ROLE_SPAN } from '../../src/rules/piece.ts';
import { randomFractions } from '../../src/rules/random.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { priorOf } from './prior.ts';
import { expectedPoints, type Sample } from './samples.ts';

const STEPS = 3000;
const BATCH_SIZE = 2048;
const FIRST_RATE = 8;
/** The pull towards the prior, and of a feature's two weights towards each other, against the summed loss. */
const PRIOR_PULL = 4e-4;
const PHASE_PULL = 4e-4;
/** Material is held less firmly, since its guesses may be off by hundreds. */
const MATERIAL_PULL_SHARE = 0.05;

function rawValue({ counts, phase }: Sample, weights: Float64Array): number {
  let opening = 0;
  let ending = 0;
  for (let index = 0; index < counts.length; index += 2) {
    opening += weights[2 * counts[index]] * counts[index + 1];
    ending += weights[2 * counts[index] + 1] * counts[index + 1];
  }
  return opening * phase + ending * (1 - phase);
}

function scaleOf(sample: Sample, raw: number): number {
  return raw >= 0 ? sample.scaleAhead : sample.scaleBehind;
}

/** The gradient of the cross-entropy between the evaluation's expected points and the target. */
function addGradient(sample: Sample, weights: Float64Array, gradient: Float64Array): void {
  const { counts, phase } = sample;
  const raw = rawValue(sample, weights);
  const scale = scaleOf(sample, raw);
  const slope = ((expectedPoints(raw * scale) - sample.target) * scale) / LOGISTIC_SCALE;
  for (let index = 0; index < counts.length; index += 2) {
    gradient[2 * counts[index]] += slope * counts[index + 1] * phase;
    gradient[2 * counts[index] + 1] += slope * counts[index + 1] * (1 - phase);
  }
}

function isMaterial(feature: number): boolean {
  return feature >= MATERIAL && feature < MATERIAL + ROLE_SPAN;
}

/** Adam on seeded mini-batches, with a rate that falls to nothing. */
export function descend(
  samples: readonly Sample[],
  prior: Float64Array,
  steps: number,
): Float64Array {
  const weights = prior.slice();
  const gradient = new Float64Array(weights.length);
  const mean = new Float64Array(weights.length);
  const meanSquare = new Float64Array(weights.length);
  const random = randomFractions(1);
  for (let step = 1; step <= steps; step++) {
    gradient.fill(0);
    for (let drawn = 0; drawn < BATCH_SIZE; drawn++) {
      addGradient(samples[Math.floor(random() * samples.length)], weights, gradient);
    }
    const rate = FIRST_RATE * (1 - step / steps) ** 2;
    for (let index = 0; index < weights.length; index++) {
      const pull =
        PRIOR_PULL * (weights[index] - prior[index]) +
        PHASE_PULL * (weights[index] - weights[index ^ 1]);
      const share = isMaterial(index >> 1) ? MATERIAL_PULL_SHARE : 1;
      const slope = gradient[index] / BATCH_SIZE + (pull * share) / samples.length;
      mean[index] += 0.1 * (slope - mean[index]);
      meanSquare[index] += Math.max(0.01, 1 / step) * (slope * slope - meanSquare[index]);
      weights[index] -= (rate * mean[index]) / (Math.sqrt(meanSquare[index]) + 1e-12);
    }
  }
  return weights;
}

/** A fit to material alone, in which each piece's value takes in its usual activity. */
function fitPieceValues(
  variant: Variant,
  samples: readonly Sample[],
  prior: Float64Array,
): Weights['pieceValues'] {
  const materialOnly = samples.map((sample) => ({
    ...sample,
    phase: 0.5,
    counts: sample.counts.filter((_, index, counts) => isMaterial(counts[index & ~1])),
  }));
  const weights = descend(materialOnly, prior, STEPS / 3);
  const valued = variant.roles.filter((role) => role !== 'king');
  return Object.fromEntries(
    valued.map((role) => {
      const index = 2 * (MATERIAL + encodeRole(role));
      return [role, Math.max(1, Math.round((weights[index] + weights[index + 1]) / 2))];
    }),
  );
}

export function fitWeights(variant: Variant, samples: readonly Sample[]): Weights {
  const prior = Float64Array.from(flattenWeights(priorOf(variant)));
  const weights = descend(samples, prior, STEPS);
  const byGroup = (phaseIndex: number): Weights['opening'] =>
    Object.fromEntries(
      FEATURE_GROUPS.map(({ name, start, size }) => [
        name,
        Array.from(
          { length: size },
          (_, index) => Math.round(weights[2 * (start + index) + phaseIndex]) || 0,
        ),
      ]),
    );
  return {
    pieceValues: fitPieceValues(variant, samples, prior),
    opening: byGroup(0),
    ending: byGroup(1),
  };
}

export function meanSquaredError(weights: Weights, samples: readonly Sample[]): number {
  const flat = Float64Array.from(flattenWeights(weights));
  let sum = 0;
  for (const sample of samples) {
    const raw = rawValue(sample, flat);
    sum += (expectedPoints(raw * scaleOf(sample, raw)) - sample.target) ** 2;
  }
  return sum / samples.length;
}
