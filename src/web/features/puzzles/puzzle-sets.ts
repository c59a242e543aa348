import type { PuzzleSet } from '../../../exercise/puzzles/puzzle.ts';
import retiredIds from '../../../exercise/puzzles/retired.json' with { type: 'json' };
import type { VariantId } from '../../../rules/variant.ts';

/** Each set is a chunk of its own, fetched when it is first chosen. */
export async function loadPuzzleSet(variant: VariantId): Promise<PuzzleSet> {
  const set: PuzzleSet = (await import(`../../../exercise/puzzles/${variant}.generated.json`))
    .default;
  const ids = new Set<string>(retiredIds[variant]);
  return {
    ...set,
    puzzles: set.puzzles.filter(({ id }) => !ids.has(id)),
    retired: set.puzzles.filter(({ id }) => ids.has(id)),
  };
}

export function puzzlePath(variant: VariantId, id: string): string {
  return `/puzzles/${variant}/${id}`;
}
