import type { Variant } from '../rules/variant.ts';
import { roleOfLetter } from './letters.ts';
import { isWrittenMove } from './move-syntax.ts';

/** Dame, Turm, Läufer, Springer and Einhorn. Problemists write S for the knight in English too. */
const ENGLISH_LETTERS: Readonly<Record<string, string>> = {
  D: 'Q',
  T: 'R',
  L: 'B',
  S: 'N',
  E: 'U',
};

const PROMOTION = /(?<=[\dIV][\s=/(]*)[DTLSE](?=[\s)+#†‡!?]*$)/;
/** A capital that begins a cell, as in `Dc3` or `E2-IV`, names no piece. */
const FIRST_CELL = {
  'level-first': /^[A-H][a-h][1-8]/,
  'level-last': /^[A-H][1-8]/,
  flat: /^[A-H][1-8]/,
};

/** A move written with German letters, in English ones. With `keepsDuke`, D is left alone. */
export function toEnglishLetters(variant: Variant, text: string, keepsDuke = false): string {
  const translate = (letter: string): string =>
    (letter === 'D' ? keepsDuke : roleOfLetter(variant, letter))
      ? letter
      : (ENGLISH_LETTERS[letter] ?? letter);
  const move = text.replace(PROMOTION, translate);
  if (FIRST_CELL[variant.notation].test(move)) return move;
  const translated = move.replace(/^[A-Z]/, translate);
  return isWrittenMove(variant, translated) ? translated : move;
}

/** The English letter for one in a German list of men, where the pawn is B for Bauer. */
export function englishLetterOfMan(german: string): string | undefined {
  return { ...ENGLISH_LETTERS, K: 'K', B: 'P' }[german.toUpperCase()];
}

/** The German letter for an English one, or the same where the languages agree. */
export function germanLetter(english: string): string {
  return Object.keys(ENGLISH_LETTERS).find((it) => ENGLISH_LETTERS[it] === english) ?? english;
}
