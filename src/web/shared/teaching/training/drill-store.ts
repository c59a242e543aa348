import * as z from 'zod/mini';
import type { VariantId } from '../../../../rules/variant.ts';
import { DEFAULT_VARIANT, VARIANT_IDS } from '../../../../variants/built-in.ts';
import { ranked } from '../../../kit/storage/merging.ts';
import { defineStore } from '../../../kit/storage/versioned.ts';

export const DRILLS = ['reach', 'hanging', 'checks', 'route'] as const;
export type Drill = (typeof DRILLS)[number];

interface DrillProgress {
  /** What was last being practised. */
  readonly variant: VariantId;
  /** The best scores, by the drill's path. */
  readonly best: Readonly<Record<string, number>>;
}

export function drillPath(variant: VariantId, drill: Drill): string {
  return `/drills/${variant}/${drill}`;
}

function withScores(progress: DrillProgress, scores: DrillProgress['best']): DrillProgress {
  const best = { ...progress.best };
  for (const [path, score] of Object.entries(scores)) best[path] = Math.max(best[path] ?? 0, score);
  return { ...progress, best };
}

export const drillStore = defineStore<DrillProgress>({
  name: 'drills',
  scope: 'account',
  version: 1,
  initial: { variant: DEFAULT_VARIANT, best: {} },
  schema: z.object({
    variant: z.enum(VARIANT_IDS),
    best: z.record(z.string(), z.int().check(z.nonnegative())),
  }),
  merge(mine, theirs) {
    const [first, second] = ranked(mine, theirs, ({ best }) => Object.keys(best).length);
    return withScores(first, second.best);
  },
});

/** Tells whether the score beats the best so far. */
export function recordScore(variant: VariantId, drill: Drill, score: number): boolean {
  const path = drillPath(variant, drill);
  drillStore.refresh();
  const isRecord = score > (drillStore.get().best[path] ?? 0);
  drillStore.update((now) => withScores({ ...now, variant }, { [path]: score }));
  return isRecord;
}
