import type { PuzzleSet } from '../../../exercise/puzzles/puzzle.ts';
import type { VariantId } from '../../../rules/variant.ts';

/** Each set is a chunk of its own, fetched when it is first chosen. */
export async function loadPuzzleSet(variant: VariantId): Promise<PuzzleSet> {
  return (await import(`../../../exercise/puzzles/${variant}.generated.json`)).default;
}

export function puzzlePath(variant: VariantId, id: string): string {
  return `/puzzles/${variant}/${id}`;
}
