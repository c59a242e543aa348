import * as z from 'zod/mini';
import { DEFAULT_VARIANT, VARIANT_IDS } from '../../../../variants/built-in.ts';
import { defineStore } from '../../../kit/storage/versioned.ts';
import { FIRST_RATING, mergeProgress, type PuzzleProgress, RESULTS } from './puzzle-progress.ts';

const count = z.int().check(z.nonnegative());
const positive = z.number().check(z.positive());
const results = z.record(z.string(), z.enum(RESULTS));

const initial: PuzzleProgress = {
  variant: DEFAULT_VARIANT,
  choice: 'all',
  results: {},
  streak: 0,
  bestStreak: 0,
  rating: FIRST_RATING,
  history: [],
  waiting: {},
};

/** Version 1 had a chosen grade in place of a rating. */
const RATING_OF_GRADE = { easy: FIRST_RATING.value, medium: 1000, hard: 1500 };
const version1 = z.looseObject({ grade: z.enum(['easy', 'medium', 'hard']), results });

function migrate(data: unknown): unknown {
  const old = version1.parse(data);
  const open = Object.keys(old.results).filter((id) => old.results[id] !== 'solved');
  return {
    ...initial,
    ...old,
    rating: { ...FIRST_RATING, value: RATING_OF_GRADE[old.grade] },
    waiting: Object.fromEntries(open.map((id) => [id, 0])),
  };
}

export const puzzleStore = defineStore<PuzzleProgress>({
  name: 'puzzles',
  scope: 'account',
  version: 2,
  initial,
  schema: z.object({
    variant: z.enum(VARIANT_IDS),
    choice: z.string(),
    results,
    streak: count,
    bestStreak: count,
    rating: z.object({ value: positive, deviation: positive, volatility: positive }),
    history: z.array(
      z.object({ variant: z.enum(VARIANT_IDS), id: z.string(), rating: positive, change: z.int() }),
    ),
    waiting: z.record(z.string(), count),
  }),
  migrate,
  merge: mergeProgress,
});
