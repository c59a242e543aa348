import { VARIANTS } from '../../variants/built-in.ts';
import { isWrittenMove } from '../move-syntax.ts';

/** What the reader knows of a game when it meets a line. */
export interface Context {
  /** Whether moves have begun and no result has ended them. */
  readonly amidMoves: boolean;
  readonly tagged: boolean;
  readonly afterBlankLine: boolean;
}

const MOVE_NUMBER = /^\d{1,4}\s*[.…)]/;
const GLYPHS_FIRST = /^(?:\$\d{1,3}\s+){1,99}\d{1,4}\s*\./;
const BARE_NUMBER = /^\d{1,3}[\s,;]/;
/** Three letters or more, and no level numeral. */
const PLAIN_WORD = /^\P{L}{0,3}(?![IViv]{3,4}(?!\p{L}))\p{L}{3}\D*$/u;
/** Also a mistyped move, or one from a flat board. */
const CELL_LIKE = /^\S{0,3}[a-z]\d(?!\d)/i;
const WORD_BREAK = /[\s,;|"*()]+|(?<=\d[.…]{1,3})(?![.…\d])/;
/** Enough of a line to tell what it is. */
const SAMPLE_LENGTH = 400;
const FIRST_WORD_LENGTH = 40;
const FIRST_MOVE = /(?<=[\s:])1\s?\.\s*(\S+)/;
const COLUMN_HEADS =
  /^\W*(?:(?:no|nr|move|zug)\W+)?(?:(?:white|weiß|weiss)\W+(?:black|schwarz)\W*)$/i;

const variants = Object.values(VARIANTS);

export function isMoveOfAnyVariant(text: string): boolean {
  return variants.some((variant) => isWrittenMove(variant, text));
}

function mayBeMove(word: string): boolean {
  return CELL_LIKE.test(word) || isMoveOfAnyVariant(word);
}

function wordsOf(text: string): string[] {
  return text
    .slice(0, SAMPLE_LENGTH)
    .split(WORD_BREAK)
    .filter((word) => /\p{L}/u.test(word) || isMoveOfAnyVariant(word));
}

export function holdsMove(text: string): boolean {
  return wordsOf(text).some(isMoveOfAnyVariant);
}

export function startsWithMove(text: string): boolean {
  const [first] = wordsOf(text.slice(0, FIRST_WORD_LENGTH));
  return first !== undefined && isMoveOfAnyVariant(first);
}

/** Such as "a blunder": words, and nothing that could be a move. */
export function isRemark(text: string): boolean {
  const words = wordsOf(text);
  return words.some((word) => PLAIN_WORD.test(word)) && !words.some(mayBeMove);
}

export function isColumnHeading(text: string): boolean {
  return text.length < SAMPLE_LENGTH && COLUMN_HEADS.test(text);
}

function isTitle(text: string, words: readonly string[]): boolean {
  // A date or a year, but not a move number or a result on a line of its own.
  if (words.length === 0) return /\d{4}|\d[./]\d+[./]\d/.test(text);
  if (MOVE_NUMBER.test(text) && !PLAIN_WORD.test(words[0])) return false;
  if (words.some((word) => PLAIN_WORD.test(word)))
    return 2 * words.filter(isMoveOfAnyVariant).length < words.length;
  return !words.some(mayBeMove);
}

/**
 * How much of a line's start is prose, such as a title or a remark between moves. Whatever might
 * be a move is left out, so that it is either played or refused.
 */
export function proseLength(text: string, { amidMoves, tagged, afterBlankLine }: Context): number {
  if (MOVE_NUMBER.test(text) && tagged && (amidMoves || /^1\s*\./.test(text))) return 0;
  if (MOVE_NUMBER.test(text) && startsWithMove(text)) return 0;
  if (GLYPHS_FIRST.test(text)) return 0;
  const words = wordsOf(text);
  if (BARE_NUMBER.test(text) && words.some(isMoveOfAnyVariant)) return 0;
  if (amidMoves && BARE_NUMBER.test(text) && (!afterBlankLine || words.some(mayBeMove))) return 0;
  if (amidMoves && !afterBlankLine)
    return words.length > 1 && !MOVE_NUMBER.test(text) && isRemark(text) ? text.length : 0;

  const firstMove = FIRST_MOVE.exec(text.slice(0, SAMPLE_LENGTH));
  const lead = firstMove && isMoveOfAnyVariant(firstMove[1]) ? text.slice(0, firstMove.index) : '';
  if (lead && !holdsMove(lead)) return lead.length;
  if (!amidMoves) return isTitle(text, words) ? text.length : 0;
  const isAside = !MOVE_NUMBER.test(text) && !words.some(isMoveOfAnyVariant);
  return isAside && isTitle(text, words) ? text.length : 0;
}
