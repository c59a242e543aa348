// Fits what a value is worth in results, so that a score means the same in every rule set.
import {
  blend,
  officerShare,
  type ScoreCurve,
  splitPoints,
  USUAL_CURVE,
} from '../../src/engine/score-curve.ts';
import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { isMateValue } from '../../src/engine/search/values.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { randomFractions } from '../../src/rules/random.ts';
import type { Variant } from '../../src/rules/variant.ts';
import { playTrainingGame, type TrainingGame } from '../tuning/games.ts';
import { finalPoints } from '../tuning/samples.ts';

export const CURVES_FILE = 'src/engine/score-curves.generated.json';
const NODES = 1500;
/** The pull towards the usual curve, in games: it holds a figure of which the games say little. */
const PRIOR_GAMES = 1;
const MOST_DRAWS = 0.95;

export interface Observation {
  /** For White, as are the points. */
  readonly value: number;
  readonly points: number;
  readonly share: number;
  /** A game's positions all have one result, so together they count once. */
  readonly weight: number;
}

export function scoreGames(variant: Variant, network: Int16Array, count: number): TrainingGame[] {
  const searcher = new Searcher({ hash: allocateHash(1, false) });
  return Array.from({ length: count }, (_, seed) => {
    searcher.newGame();
    return playTrainingGame(
      variant,
      (position) => searcher.searchPosition(position, { nodes: NODES }, { network }),
      randomFractions(seed),
    );
  });
}

export function observe(variant: Variant, games: readonly TrainingGame[]): Observation[] {
  const weight = games.length / games.reduce((sum, { moves }) => sum + moves.length, 0);
  return games.flatMap((game) => {
    const { fen, moves, values } = game;
    const points = finalPoints(game);
    const position = parsePosition(variant, fen);
    return values.flatMap((value, ply) => {
      const share = officerShare(position);
      position.make(moves[ply]);
      return isMateValue(value) ? [] : { value, points, share, weight };
    });
  });
}

function expectedBy({ scale }: ScoreCurve, { value, share }: Observation): number {
  return 1 / (1 + Math.exp(-value / blend(scale, share)));
}

/** Minimises over two positive figures, in steps that shrink. */
function minimise(
  start: readonly number[],
  most: number,
  loss: (pair: number[]) => number,
): number[] {
  const pulled = (pair: number[]): number =>
    loss(pair) +
    PRIOR_GAMES * pair.reduce((sum, figure, at) => sum + Math.log(figure / start[at]) ** 2, 0);
  let best = [...start];
  for (let factor = 1.3; factor > 1.002; ) {
    const [next] = [0, 1]
      .flatMap((at) =>
        [factor, 1 / factor].map((by) => best.with(at, Math.min(most, best[at] * by))),
      )
      .filter((pair) => pulled(pair) < pulled(best));
    if (next) best = next;
    else factor = Math.sqrt(factor);
  }
  return best;
}

/** The likeliest curve. */
export function fitCurve(seen: readonly Observation[]): ScoreCurve {
  const surprise = (logChance: (one: Observation) => number): number =>
    seen.reduce((sum, one) => sum - one.weight * logChance(one), 0);
  const log = (chance: number): number => Math.log(Math.max(1e-4, chance));
  const scale = minimise(USUAL_CURVE.scale, Infinity, (pair) =>
    surprise((one) => {
      const expected = expectedBy({ ...USUAL_CURVE, scale: pair }, one);
      return one.points * log(expected) + (1 - one.points) * log(1 - expected);
    }),
  ).map(Math.round);
  const draws = minimise(USUAL_CURVE.draws, MOST_DRAWS, (pair) =>
    surprise((one) => {
      const expected = expectedBy({ ...USUAL_CURVE, scale }, one);
      return log(splitPoints(expected, blend(pair, one.share))[2 - 2 * one.points]);
    }),
  );
  return { scale, draws: draws.map((share) => Math.round(100 * share) / 100) };
}

/** The points that were scored from positions at which the curve expects 70% to 80%. */
export function pointsNearOne(curve: ScoreCurve, seen: readonly Observation[]): number {
  const points = seen.flatMap((one) => {
    const expected = expectedBy(curve, one);
    if (Math.abs(Math.abs(expected - 0.5) - 0.25) > 0.05) return [];
    return expected > 0.5 ? one.points : 1 - one.points;
  });
  return points.reduce((sum, point) => sum + point, 0) / points.length;
}
