import type { VariantId } from '../../../rules/variant.ts';

/** An ending to practise. `army` is as in a position string, and White wins. */
export interface Exercise {
  readonly variant: VariantId;
  readonly army: string;
}

export const EXERCISES = {
  queen: { variant: 'raumschach', army: 'Q' },
  pawn: { variant: 'raumschach', army: 'P' },
  classicPawn: { variant: 'raumschach-classic', army: 'P' },
  queenAgainstRook: { variant: 'raumschach', army: 'Qr' },
  rooks: { variant: 'raumschach', army: 'RR' },
  hdcQueen: { variant: 'hdc', army: 'Q' },
} as const satisfies Record<string, Exercise>;

export type ExerciseId = keyof typeof EXERCISES;

export const EXERCISE_IDS = Object.keys(EXERCISES) as ExerciseId[];
