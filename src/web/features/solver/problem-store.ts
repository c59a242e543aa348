import * as z from 'zod/mini';
import { parseProblemQuery } from '../../../solver/problem/formats.ts';
import type { Problem } from '../../../solver/problem/problem.ts';
import { defineRecords } from '../../kit/storage/records.ts';
import { defineStore } from '../../kit/storage/versioned.ts';

const EXAMPLE =
  'v=1&variant=raumschach&fen=5/1R3/5/kp3/5|5/5/5/5/5|5/5/2N2/5/K2B1|5/5/5/5/5|5/5/5/5/5+w+-+-&stip=%233';

/** A problem is stored as the query of its link, which holds all of it and its rule set. */
const storedQuery = z.string().check(z.refine((query) => parseProblemQuery(query) !== undefined));

export function storedProblem(query: string): Problem {
  return parseProblemQuery(query) as Problem;
}

/** The problem that was last in the solver. */
export const currentProblemStore = defineStore<string>({
  name: 'solver',
  scope: 'draft',
  version: 1,
  schema: storedQuery,
  initial: EXAMPLE,
});

const savedProblem = z.object({ id: z.string(), savedAt: z.number(), query: storedQuery });

export type SavedProblem = z.infer<typeof savedProblem>;

/** The latest first. Each version of a problem is a record of its own. */
export const savedProblemsStore = defineRecords<SavedProblem>({
  name: 'problems',
  version: 1,
  schema: savedProblem,
  touchedAt: ({ savedAt }) => savedAt,
  work: ({ query }) => query,
});

export function saveProblem(query: string): void {
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  savedProblemsStore.put({ id, savedAt: Date.now(), query });
}
