import type { VariantId } from '../../../rules/variant.ts';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

export interface Puzzle {
  /** Made from the rule set and the position, so mining again never gives it to another puzzle. */
  readonly id: string;
  /** The solver is to move. */
  readonly fen: string;
  /** The cells of the move that led here. */
  readonly lastMove: { readonly from: string; readonly to: string };
  /** The solution and the replies in turn, in coordinate form. Any mate may stand for the last move. */
  readonly line: readonly string[];
  /** Points by the measure in tools/puzzles/difficulty.ts. */
  readonly difficulty: number;
}

/** The contents of a file in `data`, easiest puzzle first. */
export interface PuzzleSet {
  readonly version: 1;
  readonly variant: VariantId;
  readonly origin: string;
  readonly puzzles: readonly Puzzle[];
}

export function mateLength({ line }: Pick<Puzzle, 'line'>): number {
  return (line.length + 1) / 2;
}

const LEAST_MEDIUM = 7;
const LEAST_HARD = 13;

export function gradeOf({ difficulty }: Puzzle): Grade {
  if (difficulty >= LEAST_HARD) return 'hard';
  return difficulty >= LEAST_MEDIUM ? 'medium' : 'easy';
}
