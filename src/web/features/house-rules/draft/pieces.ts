import type { Step } from '../../../../rules/cell.ts';
import { ROLES } from '../../../../rules/piece.ts';
import type { PawnEntry, PieceEntry } from '../../../../rules/rule-file.ts';
import { standardRole } from '../../../../variants/standard-pieces.ts';
import { isWhite, menOf, withMen } from './array.ts';
import type { Draft } from './draft.ts';

/** All kinds but king and pawn. */
export const MOST_OFFICERS = ROLES.length - 2;

const FIRST_LEAPS: readonly Step[] = [
  [1, 1, 2],
  [0, 2, 2],
];

/** Those that no piece has, and that do not stand for a standard piece. */
export function freeLetters({ pieces }: Draft): string[] {
  return [...'ZYWVTSMLJIHGFECAXO'].filter((letter) => !pieces[letter] && !standardRole(letter));
}

/** For a new piece: a leap that no standard piece has, and that stays on the board from its middle. */
export function firstLeap({ board }: Draft): Step {
  const reach = [board.files, board.ranks, board.levels].sort().map((size) => size >> 1);
  const fits = (leap: Step): boolean => leap.every((cells, axis) => cells <= reach[axis]);
  return FIRST_LEAPS.find(fits) ?? [0, 1, 1];
}

/** The list with an item taken out, or else added. */
export function toggled<T>(list: readonly T[] | undefined, item: T): T[] {
  const others = (list ?? []).filter((other) => String(other) !== String(item));
  return others.length < (list?.length ?? 0) ? others : [...others, item];
}

function without<T>(
  byLetter: Readonly<Record<string, T>> | undefined,
  letter: string,
): Record<string, T> {
  return Object.fromEntries(Object.entries(byLetter ?? {}).filter(([key]) => key !== letter));
}

/** What was tuned for the piece lapses when its moves change. */
export function changePiece(draft: Draft, letter: string, changes: Partial<PieceEntry>): Draft {
  const pieces = { ...draft.pieces, [letter]: { ...draft.pieces[letter], ...changes } };
  if (!changes.slides && !changes.leaps) return { ...draft, pieces };
  return { ...draft, pieces, values: without(draft.values, letter), weights: undefined };
}

/** Gives a piece another letter everywhere, or with none takes it out of the game. */
export function replaceLetter(draft: Draft, letter: string, next = ''): Draft {
  const moved = <T>(byLetter: Readonly<Record<string, T>> | undefined): Record<string, T> => ({
    ...without(byLetter, letter),
    ...(next && byLetter?.[letter] && { [next]: byLetter[letter] }),
  });
  const men = menOf(draft);
  for (const [cell, man] of men) {
    if (man.toUpperCase() !== letter) continue;
    if (next) men.set(cell, isWhite(man) ? next : next.toLowerCase());
    else men.delete(cell);
  }
  const pawn = { ...draft.pawn, promotions: draft.pawn.promotions.replace(letter, next) };
  return withMen(
    {
      ...draft,
      pawn,
      pieces: moved(draft.pieces),
      values: moved(draft.values),
      weights: undefined,
    },
    men,
  );
}

export function changePawn(draft: Draft, changes: Partial<PawnEntry>): Draft {
  return { ...draft, pawn: { ...draft.pawn, ...changes } };
}

/** A double step repeats the first move, so the step straight ahead is kept first. */
export function togglePawnStep(draft: Draft, list: 'moves' | 'captures', step: Step): Draft {
  const isAhead = (other: Step): number => Number(other.join() === '0,1,0');
  const steps = toggled(draft.pawn[list], step).sort((a, b) => isAhead(b) - isAhead(a));
  return changePawn(draft, { [list]: steps });
}

export function togglePromotionLevel(draft: Draft, level: number): Draft {
  return changePawn(draft, { promotionLevels: toggled(draft.pawn.promotionLevels, level).sort() });
}
