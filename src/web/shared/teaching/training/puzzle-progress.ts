import rate from 'glicko2-lite';
import type { VariantId } from '../../../../rules/variant.ts';
import { ranked } from '../../../kit/storage/merging.ts';

/** From worst to best: not solved, solved after a hint or a mistake, solved unaided. */
export const RESULTS = ['missed', 'helped', 'solved'] as const;
export type Result = (typeof RESULTS)[number];

/** By Glicko-2. The deviation says how unsure it still is. */
export interface Rating {
  readonly value: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface RatedTry {
  readonly variant: VariantId;
  readonly id: string;
  /** The player's rating afterwards, and how far the puzzle moved it. */
  readonly rating: number;
  readonly change: number;
}

export interface PuzzleProgress {
  /** What was last being practised. */
  readonly variant: VariantId;
  readonly choice: string;
  /** By puzzle id, the best so far. */
  readonly results: Readonly<Record<string, Result>>;
  /** New puzzles solved unaided in a row. */
  readonly streak: number;
  readonly bestStreak: number;
  readonly rating: Rating;
  /** The latest first tries, oldest first. */
  readonly history: readonly RatedTry[];
  /** By id, the puzzles to be met again, with how many others must come first. */
  readonly waiting: Readonly<Record<string, number>>;
}

export const FIRST_RATING: Rating = { value: 500, deviation: 220, volatility: 0.06 };
/** A puzzle's own rating is an estimate. */
const PUZZLE_DEVIATION = 150;
const LEAST_RATING = 100;
const PROVISIONAL_DEVIATION = 110;
const KEPT_TRIES = 300;
/** So many other puzzles come before a missed one returns. */
const PAUSE = 8;

export function isProvisional({ deviation }: Rating): boolean {
  return deviation > PROVISIONAL_DEVIATION;
}

function better(a: Result | undefined, b: Result): Result {
  return a && RESULTS.indexOf(a) > RESULTS.indexOf(b) ? a : b;
}

export function isDone(result: Result | undefined): boolean {
  return result === 'solved' || result === 'helped';
}

/** Whether a hint, a mistake or the solution is so recent that solving the puzzle proves nothing. */
export function isSpoilt({ waiting }: PuzzleProgress, id: string): boolean {
  return waiting[id] > 0;
}

function rated(before: Rating, puzzleRating: number, score: number): Rating {
  const after = rate(before.value, before.deviation, before.volatility, [
    [puzzleRating, PUZZLE_DEVIATION, score],
  ]);
  return {
    value: Math.max(LEAST_RATING, Math.round(after.rating)),
    deviation: Math.min(FIRST_RATING.deviation, after.rd),
    volatility: after.vol,
  };
}

interface Outcome extends Pick<RatedTry, 'variant' | 'id'> {
  readonly puzzleRating: number;
  /** The first hint or mistake is recorded at once, as a miss, so that a reload cannot undo it. */
  readonly isSolved: boolean;
}

/** Only the first outcome of a puzzle counts for rating and streak: later the answer is known. */
export function withOutcome(progress: PuzzleProgress, outcome: Outcome): PuzzleProgress {
  const { variant, id, puzzleRating, isSolved } = outcome;
  const earlier = progress.results[id];
  const wasSpoilt = isSpoilt(progress, id);
  if (wasSpoilt && !isSolved) return progress;

  const waiting = Object.fromEntries(
    Object.entries(progress.waiting)
      .filter(([other]) => other !== id)
      .map(([other, wait]) => [other, Math.max(0, wait - 1)]),
  );
  if (wasSpoilt) waiting[id] = progress.waiting[id];
  if (!isSolved) waiting[id] = PAUSE;
  const result = isSolved ? (wasSpoilt ? 'helped' : 'solved') : 'missed';
  const results = { ...progress.results, [id]: better(earlier, result) };
  const next = { ...progress, results, waiting };
  if (earlier) return next;

  const streak = isSolved ? progress.streak + 1 : 0;
  const rating = rated(progress.rating, puzzleRating, isSolved ? 1 : 0);
  const change = rating.value - progress.rating.value;
  return {
    ...next,
    streak,
    bestStreak: Math.max(progress.bestStreak, streak),
    rating,
    history: [...progress.history, { variant, id, rating: rating.value, change }].slice(
      -KEPT_TRIES,
    ),
  };
}

/** The side with more puzzles behind it is rated for the tries that only the other has made. */
export function mergeProgress(mine: PuzzleProgress, theirs: PuzzleProgress): PuzzleProgress {
  const [first, second] = ranked(mine, theirs, ({ results }) => Object.keys(results).length);
  const results = { ...first.results };
  for (const [id, result] of Object.entries(second.results))
    results[id] = better(results[id], result);
  let { rating } = first;
  const history = [...first.history];
  for (const tried of second.history.filter(({ id }) => !first.results[id])) {
    // A try does not hold its puzzle's rating, but puzzles are chosen near the player's.
    const after = rated(rating, tried.rating - tried.change, tried.change > 0 ? 1 : 0);
    history.push({ ...tried, rating: after.value, change: after.value - rating.value });
    rating = after;
  }
  const stillOpen = Object.entries({ ...second.waiting, ...first.waiting }).filter(
    ([id]) => results[id] !== 'solved',
  );
  return {
    ...first,
    results,
    bestStreak: Math.max(first.bestStreak, second.bestStreak),
    rating,
    history: history.slice(-KEPT_TRIES),
    waiting: Object.fromEntries(stillOpen),
  };
}
