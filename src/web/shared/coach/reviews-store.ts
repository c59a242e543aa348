import * as z from 'zod/mini';
import { MISTAKE_KINDS } from '../../../review/mistake-kinds.ts';
import { SIDES } from '../../../rules/piece.ts';
import { ranked } from '../../kit/storage/merging.ts';
import { defineStore, readableItems } from '../../kit/storage/versioned.ts';

const KEPT = 500;

const summarySchema = z.object({
  /** The analysis that holds the review. It may since have been dropped. */
  id: z.string(),
  /** When it was first reviewed, in milliseconds since 1970. */
  at: z.number(),
  /** The rule set's id, which for a rule file is only a label. */
  variant: z.string(),
  side: z.enum(SIDES),
  /** From 0 to 100. */
  accuracy: z.number(),
  /** The cause of each mistake and blunder that has one. */
  mistakes: z.array(z.enum(MISTAKE_KINDS)),
});

export type ReviewSummary = z.infer<typeof summarySchema>;

function inOrder(summaries: Iterable<ReviewSummary>): ReviewSummary[] {
  return [...summaries].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

function merge(mine: readonly ReviewSummary[], theirs: readonly ReviewSummary[]): ReviewSummary[] {
  const byId = new Map(mine.map((summary) => [summary.id, summary]));
  for (const summary of theirs)
    byId.set(summary.id, ranked(summary, byId.get(summary.id) ?? summary)[0]);
  return inOrder(byId.values()).slice(-KEPT);
}

/** How the player did in each of their own games that was reviewed, the oldest first. */
export const reviewsStore = defineStore<readonly ReviewSummary[]>({
  name: 'reviews',
  scope: 'account',
  version: 1,
  schema: z.array(summarySchema),
  salvage: readableItems(summarySchema),
  initial: [],
  merge,
});

/** A second review of a game replaces the first, and keeps its place in time. */
export function recordReview(summary: Omit<ReviewSummary, 'at'>): void {
  reviewsStore.update((all) => {
    const at = all.find(({ id }) => id === summary.id)?.at ?? Date.now();
    return merge(
      all.filter(({ id }) => id !== summary.id),
      [{ ...summary, at }],
    );
  });
}
