import { expectedScore, MIN_RATING } from '../../src/engine/strength/scale.ts';
import { meanOf } from '../../src/match/statistics.ts';

/** The games of a rung against the one below it. */
export interface Tally {
  games: number;
  points: number;
}

/** By how much a gap is expected to differ from its neighbours, and from the mean of all. */
const GAP_SPREAD = 45;
const MEAN_SPREAD = 70;
const LEAST_GAP = 20;
const PER_POINT = Math.LN10 / 400;

/** The likeliest rating of each rung, by Newton's method on one gap at a time. */
export function fitRatings(tallies: readonly Tally[]): number[] {
  const gaps = tallies.map(() => 200);
  for (let pass = 0; pass < 500; pass++) {
    const mean = meanOf(gaps);
    for (const [index, { games, points }] of tallies.entries()) {
      const score = expectedScore(gaps[index]);
      let slope = PER_POINT * (points - games * score) + (mean - gaps[index]) / MEAN_SPREAD ** 2;
      let curvature = PER_POINT ** 2 * games * score * (1 - score) + 1 / MEAN_SPREAD ** 2;
      for (const neighbour of [gaps[index - 1], gaps[index + 1]].filter(Boolean)) {
        slope += (neighbour - gaps[index]) / GAP_SPREAD ** 2;
        curvature += 1 / GAP_SPREAD ** 2;
      }
      gaps[index] = Math.max(LEAST_GAP, gaps[index] + slope / curvature);
    }
  }
  const ratings = [MIN_RATING];
  for (const [index, gap] of gaps.entries()) ratings.push(Math.round(ratings[index] + gap));
  return ratings;
}
