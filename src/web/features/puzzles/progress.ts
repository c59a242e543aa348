import type { VariantId } from '../../../rules/variant.ts';
import type { Grade, Puzzle } from './puzzle.ts';

/** From worst to best: not solved, solved after a hint or a mistake, solved unaided. */
export const RESULTS = ['missed', 'helped', 'solved'] as const;
export type Result = (typeof RESULTS)[number];

export interface Progress {
  /** What was last being practised. */
  readonly variant: VariantId;
  readonly grade: Grade;
  /** By puzzle id, the best so far. */
  readonly results: Readonly<Record<string, Result>>;
  /** New puzzles solved unaided in a row. */
  readonly streak: number;
  readonly bestStreak: number;
}

function better(a: Result | undefined, b: Result): Result {
  return a && RESULTS.indexOf(a) > RESULTS.indexOf(b) ? a : b;
}

export function isDone(result: Result | undefined): boolean {
  return result === 'solved' || result === 'helped';
}

/** Only the first result of a puzzle counts for the streak: later the answer is known. */
export function withResult(progress: Progress, id: string, result: Result): Progress {
  const earlier = progress.results[id];
  let { streak } = progress;
  if (!earlier) streak = result === 'solved' ? streak + 1 : 0;
  return {
    ...progress,
    results: { ...progress.results, [id]: better(earlier, result) },
    streak,
    bestStreak: Math.max(progress.bestStreak, streak),
  };
}

export function mergeProgress(current: Progress, imported: Progress): Progress {
  const results = { ...current.results };
  for (const [id, result] of Object.entries(imported.results))
    results[id] = better(results[id], result);
  return { ...current, results, bestStreak: Math.max(current.bestStreak, imported.bestStreak) };
}

/** Going round from `current`: a new puzzle, else a missed one, else one that needed help, else any. */
export function nextPuzzle(
  puzzles: readonly Puzzle[],
  { results }: Pick<Progress, 'results'>,
  current?: Puzzle,
): Puzzle {
  const index = current ? puzzles.indexOf(current) : -1;
  const others = [...puzzles.slice(index + 1), ...puzzles.slice(0, Math.max(0, index))];
  const firsts = [undefined, ...RESULTS].map((result) =>
    others.find(({ id }) => results[id] === result),
  );
  return firsts.find(Boolean) ?? puzzles[0];
}
