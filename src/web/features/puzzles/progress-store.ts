import * as z from 'zod/mini';
import { DEFAULT_VARIANT, VARIANT_IDS } from '../../../variants/built-in.ts';
import { defineStore } from '../../kit/storage/versioned.ts';
import { mergeProgress, type Progress, RESULTS } from './progress.ts';
import { GRADES } from './puzzle.ts';

export const progressStore = defineStore<Progress>({
  name: 'puzzles',
  version: 1,
  initial: { variant: DEFAULT_VARIANT, grade: 'easy', results: {}, streak: 0, bestStreak: 0 },
  schema: z.object({
    variant: z.enum(VARIANT_IDS),
    grade: z.enum(GRADES),
    results: z.record(z.string(), z.enum(RESULTS)),
    streak: z.int().check(z.nonnegative()),
    bestStreak: z.int().check(z.nonnegative()),
  }),
  merge: mergeProgress,
});
