import * as z from 'zod/mini';
import { parseProblemQuery } from '../../../solver/problem/formats.ts';
import type { Problem } from '../../../solver/problem/problem.ts';
import { defineRecords, newRecordId } from '../../kit/storage/records.ts';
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
  withoutAccount: (query) => (isSaved(query) ? EXAMPLE : query),
});

const RECENT_KEPT = 10;

/** The problems that others have taken the place of in the solver, the latest first. */
export const recentProblemsStore = defineStore<readonly string[]>({
  name: 'solver-recent',
  scope: 'browser',
  version: 1,
  schema: z.array(storedQuery),
  initial: [],
  withoutAccount: (recent) => recent.filter((query) => !isSaved(query)),
});

/** Unless it is a change to the problem that was in the solver, that one stays among the recent ones. */
export function setCurrentProblem(query: string, { isChange = false } = {}): void {
  const before = currentProblemStore.get();
  if (before === query) return;
  if (!isChange && before !== EXAMPLE)
    recentProblemsStore.update((recent) =>
      [...new Set([before, ...recent])].filter((other) => other !== query).slice(0, RECENT_KEPT),
    );
  currentProblemStore.set(query);
}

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

function isSaved(query: string): boolean {
  return savedProblemsStore.get().some((saved) => saved.query === query);
}

export function saveProblem(query: string): void {
  savedProblemsStore.put({ id: newRecordId(), savedAt: Date.now(), query });
}
