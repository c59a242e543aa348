import { TriagonalError } from '../../../../notation/error.ts';
import { defineVariant } from '../../../../notation/rule-file/define.ts';
import type { Role } from '../../../../rules/piece.ts';
import type { PieceEntry, RuleFile } from '../../../../rules/rule-file.ts';
import type { Variant } from '../../../../rules/variant.ts';
import { definitionOf, isVariantId } from '../../../../variants/built-in.ts';
import { compileVariant, lettersOf } from '../../../../variants/compile.ts';
import { STANDARD_PIECES, standardRole } from '../../../../variants/standard-pieces.ts';

/**
 * A rule file that is being edited. It lists every piece but king and pawn, standard ones too. It
 * can always be shown on a board, but may not be playable.
 */
export interface Draft extends RuleFile {
  readonly pieces: Readonly<Record<string, PieceEntry>>;
}

const MAX_ID_LENGTH = 40;
const FALLBACK_ID = 'house-rules';

export function standardEntry(role: Role): PieceEntry {
  const { name, slides, leaps, art } = STANDARD_PIECES[role];
  return { name, slides, leaps, art };
}

export function draftOf(file: RuleFile): Draft {
  const officers = lettersOf(file).filter((letter) => !'KP'.includes(letter));
  const entries = officers.map((letter) => [
    letter,
    file.pieces?.[letter] ?? standardEntry(standardRole(letter) as Role),
  ]);
  return { ...file, pieces: Object.fromEntries(entries) };
}

/** The id follows the name. */
export function rename(draft: Draft, name: string): Draft {
  const words = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const id = words?.join('-').slice(0, MAX_ID_LENGTH);
  return { ...draft, name, id: id && !isVariantId(id) ? id : FALLBACK_ID };
}

/** A built-in rule set cannot be changed under its own name, so its copy gets `copyName`. */
export function startFrom(variant: Variant, copyName: string): Draft {
  const draft = draftOf(definitionOf(variant));
  return isVariantId(draft.id) ? rename(draft, copyName) : draft;
}

function describe({ name, art, slides = [], leaps = [] }: PieceEntry): string {
  return JSON.stringify([name, art, slides.toSorted(), leaps]);
}

function unlessEmpty<T extends object>(value: T | undefined): T | undefined {
  return value && Object.keys(value).length > 0 ? value : undefined;
}

/** The file as one would write it by hand: with no entry for a standard piece that is in use. */
function fileOf(draft: Draft): RuleFile {
  const used = lettersOf({ ...draft, pieces: {} });
  const entries = Object.entries(draft.pieces)
    .filter(([letter, entry]) => {
      const role = standardRole(letter);
      return !role || !used.includes(letter) || describe(entry) !== describe(standardEntry(role));
    })
    .map(([letter, entry]) => [
      letter,
      { ...entry, slides: unlessEmpty(entry.slides), leaps: unlessEmpty(entry.leaps) },
    ]);
  return {
    ...draft,
    pieces: unlessEmpty(Object.fromEntries(entries)),
    castling: unlessEmpty(draft.castling),
    values: unlessEmpty(draft.values),
  };
}

/** The rule set to play, or why there is none yet. */
export function check(draft: Draft): Variant | TriagonalError {
  try {
    return defineVariant(fileOf(draft));
  } catch (error) {
    if (error instanceof TriagonalError) return error;
    throw error;
  }
}

/** For the board only. Its key keeps it from being taken for a rule set that has been checked. */
export function previewOf(draft: Draft): Variant {
  const variant = compileVariant({ ...draft, id: FALLBACK_ID, name: '' });
  return { ...variant, key: `draft ${variant.key}` };
}
