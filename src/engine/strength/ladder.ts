import { isBuiltIn, type Variant } from '../../rules/variant.ts';
import RATINGS from './ratings.generated.json' with { type: 'json' };
import { MAX_RATING } from './scale.ts';

export interface Rung {
  /** Nodes rather than time, so that a rating plays the same on any machine. */
  readonly nodes: number;
  /** The scale, in the evaluation's units, of the random amount that is added to each move. */
  readonly noise: number;
  /** How readily moves are overlooked: one of difficulty d is noticed with chance e^(-blindness × d). */
  readonly blindness: number;
}

/** Weakest first. `npm run bench:strength -- calibrate` measures their ratings. */
export const RUNGS: readonly (Rung & { readonly level?: number })[] = [
  { nodes: 100, noise: 75, blindness: 1.2 },
  { nodes: 100, noise: 70, blindness: 0.88 },
  { nodes: 100, noise: 67, blindness: 0.66 },
  { nodes: 100, noise: 64, blindness: 0.49 },
  { nodes: 100, noise: 62, blindness: 0.35, level: 1 },
  { nodes: 100, noise: 60, blindness: 0.22 },
  { nodes: 120, noise: 57, blindness: 0.12, level: 2 },
  { nodes: 200, noise: 54, blindness: 0.07 },
  { nodes: 320, noise: 51, blindness: 0.04 },
  { nodes: 500, noise: 48, blindness: 0.02, level: 3 },
  { nodes: 780, noise: 44, blindness: 0.008 },
  { nodes: 1200, noise: 40, blindness: 0, level: 4 },
  { nodes: 2200, noise: 31, blindness: 0 },
  { nodes: 4000, noise: 24, blindness: 0, level: 5 },
  { nodes: 7000, noise: 18, blindness: 0 },
  { nodes: 12_000, noise: 14, blindness: 0, level: 6 },
  { nodes: 22_000, noise: 11, blindness: 0 },
  { nodes: 40_000, noise: 8, blindness: 0, level: 7 },
];

/** A rule set from a file has not been measured, and borrows the scale of Raumschach. */
export function rungRatings(variant: Variant): readonly number[] {
  return RATINGS[isBuiltIn(variant) ? variant.id : 'raumschach'];
}

export function ratingOfLevel(variant: Variant, level: number): number {
  return rungRatings(variant)[RUNGS.findIndex((rung) => rung.level === level)] ?? MAX_RATING;
}

/** Between the two rungs around the rating; above the last, the last step is continued. */
export function rungAt(variant: Variant, rating: number): Rung {
  const ratings = rungRatings(variant);
  const index = Math.min(
    ratings.findLastIndex((rated) => rated <= rating),
    RUNGS.length - 2,
  );
  const [low, high] = RUNGS.slice(index);
  const share = (rating - ratings[index]) / (ratings[index + 1] - ratings[index]);
  return {
    nodes: Math.round(low.nodes * (high.nodes / low.nodes) ** share),
    noise: low.noise * (high.noise / low.noise) ** share,
    blindness: low.blindness + (high.blindness - low.blindness) * share,
  };
}
