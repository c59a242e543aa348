import { createHash } from 'node:crypto';
import type { Puzzle } from '../../src/exercise/puzzles/puzzle.ts';
import type { VariantId } from '../../src/rules/variant.ts';

/** What only mining can tell of a puzzle. The rest is derived from this, and can be derived again. */
export type Draft = Omit<Puzzle, 'motifs' | 'rating' | 'prize'>;

/** The move counters are left out: they do not change the puzzle. */
export function puzzleId(variant: VariantId, fen: string): string {
  const position = fen.split(' ').slice(0, 4).join(' ');
  return createHash('sha256').update(`${variant} ${position}`).digest('hex').slice(0, 8);
}
