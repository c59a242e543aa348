import * as z from 'zod/mini';
import { defineStore } from '../../kit/storage/versioned.ts';

/** The ids of the steps that have been solved, by course. */
export type Progress = Readonly<Record<string, readonly string[] | undefined>>;

function join(current: Progress, added: Progress): Progress {
  const joined = Object.entries(added).map(([course, steps = []]) => [
    course,
    [...new Set([...(current[course] ?? []), ...steps])],
  ]);
  return { ...current, ...Object.fromEntries(joined) };
}

export const progressStore = defineStore<Progress>({
  name: 'lessons',
  version: 1,
  schema: z.record(z.string(), z.array(z.string())),
  initial: {},
  merge: join,
});

export function recordSolved(course: string, step: string): void {
  progressStore.update((progress) => join(progress, { [course]: [step] }));
}

export function forgetCourse(course: string): void {
  progressStore.update((progress) => ({ ...progress, [course]: [] }));
}
