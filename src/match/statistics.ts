export interface Estimate {
  /** The first engine's share of the points. */
  readonly score: number;
  readonly elo: number;
  /** Half the width of the 95% interval. */
  readonly eloError: number;
}

/** A share of the points, and the ends of its 95% interval. */
export interface ScoreInterval {
  readonly score: number;
  readonly low: number;
  readonly high: number;
}

export interface SprtBounds {
  readonly elo0: number;
  readonly elo1: number;
}

/** The log-likelihood ratio at which a test ends, with 5% of each kind of error. */
export const SPRT_LIMIT = Math.log(0.95 / 0.05);
const Z_95 = 1.959964;

export function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}

function scoreAt(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** One made-up lost pair and one won keep a short, uniform run from seeming to have no variance. */
function cautiousMoments(pairScores: readonly number[]): { mean: number; variance: number } {
  const scores = [...pairScores, 0, 1];
  const mean = meanOf(scores);
  return { mean, variance: meanOf(scores.map((score) => (score - mean) ** 2)) };
}

/** `pairScores` holds the mean score of each opening's games, which are not independent. */
function scoreInterval(pairScores: readonly number[]): ScoreInterval {
  const score = meanOf(pairScores);
  const margin = Z_95 * Math.sqrt(cautiousMoments(pairScores).variance / pairScores.length);
  return { score, low: Math.max(0, score - margin), high: Math.min(1, score + margin) };
}

/** As Agresti and Coull do it, with two wins and two losses added, which holds for few games too. */
export function adjustedInterval(scores: readonly number[]): ScoreInterval {
  const padded = [...scores, 0, 0, 1, 1];
  const mean = meanOf(padded);
  const margin =
    Z_95 * Math.sqrt(meanOf(padded.map((score) => (score - mean) ** 2)) / padded.length);
  return {
    score: meanOf(scores),
    low: Math.max(0, mean - margin),
    high: Math.min(1, mean + margin),
  };
}

function keepInside(score: number, gap: number): number {
  return Math.min(1 - gap, Math.max(gap, score));
}

/** No number of games shows an infinite difference: a clean sweep counts as if one had been drawn. */
export function estimate(pairScores: readonly number[]): Estimate {
  const { score, low, high } = scoreInterval(pairScores);
  const halfPoint = 1 / (4 * pairScores.length);
  const [eloLow, eloHigh] = [low, high].map((end) => eloOf(keepInside(end, halfPoint / 25)));
  return { score, elo: eloOf(keepInside(score, halfPoint)), eloError: (eloHigh - eloLow) / 2 };
}

/** For "the first engine is `elo1` stronger" against "it is `elo0` stronger", by normal approximation. */
export function logLikelihoodRatio(
  pairScores: readonly number[],
  { elo0, elo1 }: SprtBounds,
): number {
  const { mean, variance } = cautiousMoments(pairScores);
  const [low, high] = [scoreAt(elo0), scoreAt(elo1)];
  return (pairScores.length * (high - low) * (2 * mean - low - high)) / (2 * variance);
}
