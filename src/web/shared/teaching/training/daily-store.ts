import * as z from 'zod/mini';
import { defineStore, useStore } from '../../../kit/storage/versioned.ts';

const DAY_MS = 86_400_000;

/** Days since 1970, by the local calendar. */
export function dayNumber(now = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** The last day whose puzzle was solved. */
export const dailyStore = defineStore<number>({
  name: 'daily-puzzle',
  scope: 'account',
  version: 1,
  schema: z.int(),
  initial: 0,
  merge: (mine, theirs) => Math.max(mine, theirs),
});

export function useDailyPuzzle(): { readonly solved: boolean } {
  return { solved: useStore(dailyStore) === dayNumber() };
}
