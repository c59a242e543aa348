import type { Game } from '../../../game/game.ts';
import { isLinkQuery, parseLinkQuery, writePositionQuery } from '../../../game/link.ts';
import type { VariantLike } from '../../../rules/variant.ts';
import { EXERCISE_IDS, type ExerciseId } from './exercises.ts';

/** All of it stands in the address, so that a reload or a link goes on where it was. */
export interface Practice {
  /** Undefined for a position that came from analysis. */
  readonly exercise: ExerciseId | undefined;
  /** Undefined until a position is dealt. */
  readonly game: Game | undefined;
}

export function readPractice(query: string): Practice {
  const fields = new URLSearchParams(query);
  const game = isLinkQuery(fields) ? parseLinkQuery(fields) : undefined;
  const named = EXERCISE_IDS.find((id) => id === fields.get('exercise'));
  return {
    exercise: named ?? (game ? undefined : EXERCISE_IDS[0]),
    game,
  };
}

export function practicePath(
  exercise: ExerciseId | undefined,
  start?: { readonly rules: VariantLike; readonly startFen: string },
  moves: readonly string[] = [],
): string {
  const parts = [
    exercise && `exercise=${exercise}`,
    start && writePositionQuery(start.rules, start.startFen),
    moves.length > 0 && `moves=${moves.join('.')}`,
  ];
  return `/endings?${parts.filter(Boolean).join('&')}`;
}
