import * as z from 'zod/mini';
import { defineStore } from '../../../kit/storage/versioned.ts';

/** The ids of the steps that have been solved, by course. */
export type Progress = Readonly<Record<string, readonly string[] | undefined>>;

/** A step that either side has forgotten since `base` stays forgotten. */
function join(mine: Progress, theirs: Progress, base: Progress = {}): Progress {
  const joined = Object.keys({ ...mine, ...theirs }).map((course) => {
    const [here = [], there = [], before = []] = [mine, theirs, base].map((side) => side[course]);
    const isKept = (step: string): boolean =>
      !before.includes(step) || (here.includes(step) && there.includes(step));
    return [course, [...new Set([...here, ...there])].filter(isKept).sort()];
  });
  return Object.fromEntries(joined);
}

export const progressStore = defineStore<Progress>({
  name: 'lessons',
  scope: 'account',
  version: 1,
  schema: z.record(z.string(), z.array(z.string())),
  initial: {},
  merge: join,
});

export function recordSolved(course: string, step: string): void {
  progressStore.update((progress) => join(progress, { [course]: [step] }));
}

export function forgetCourse(course: string): void {
  progressStore.patch({ [course]: [] });
}
