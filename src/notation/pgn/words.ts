import { isMoveOfAnyVariant } from './prose.ts';
import { isPlain, type Token } from './record.ts';

const EVALUATIONS: Readonly<Record<string, number>> = {
  '□': 7,
  '=': 10,
  '∞': 13,
  '⩲': 14,
  '+=': 14,
  '+/=': 14,
  '⩱': 15,
  '=+': 15,
  '=/+': 15,
  '±': 16,
  '+/-': 16,
  '∓': 17,
  '-/+': 17,
  '+-': 18,
  '-+': 19,
};
const EVALUATION = /(?:\+\/?[\p{Pd}−=]|[\p{Pd}−=]\/?\+|[□∞⩲⩱±∓]|^=)$/u;
export const NOVELTY = 146;
const MOVE_GLYPHS = ['!', '?', '!!', '??', '!?', '?!'];

const LONE_PIECE = /^(?:[KQRBNUDPTLSE]|[\p{So}\p{Co}]\p{Variation_Selector}?)$/u;
const LONE_NUMERAL = /^[IV]{1,4}[+#!?]*$/i;
const SUFFIX = /^(?:[=/]\S|\(\S\)|[+#†‡≡!?‼⁇⁈⁉()]|e\.?\s?p\.?)+$/iu;
const OPEN_START = /^[\p{Pd}−x×:]/u;
const OPEN_END = /[\p{Pd}−x×:=]$/u;
const SPACED_DASH = /(?:^| )[\p{Pd}−]+(?: |$)/u;
/** Most words are whole moves, which end in a rank, a level numeral or a check mark. */
const PLAINLY_WHOLE = /^[A-Za-w][\w-]*[\dIV][+#]?$/;
const MAX_JOINED_LENGTH = 80;
/** As in "e2 - IV - e4 - IV". */
const MAX_PARTS = 4;

/** The annotation glyph of a move that ends in `!`, `?!` or the like. */
export function glyphOf(move: string): number | undefined {
  if (!/[!?‼⁇⁈⁉]/.test(move)) return undefined;
  const marks = move.normalize('NFKC').replace(/[^!?]/g, '');
  return MOVE_GLYPHS.indexOf(marks.slice(0, 2)) + 1;
}

/** Parts "Aa2-Aa3 - Ee3" into its moves, but keeps "Aa2 - Aa3" whole. */
function splitAtDashes(text: string): string[] {
  const parts = text.split(SPACED_DASH).filter(Boolean);
  const moves: string[] = [];
  for (let start = 0; start < parts.length; ) {
    let end = Math.min(parts.length, start + MAX_PARTS);
    while (end > start + 1 && !isMoveOfAnyVariant(parts.slice(start, end).join(' - '))) end--;
    moves.push(parts.slice(start, end).join(' - '));
    start = end;
  }
  return moves;
}

/** The two moves that "Aa3 - Ee3" is, if it is not one. */
export function splitMovePair(text: string): string[] | undefined {
  const parts = text.split(' - ');
  for (let cut = 1; cut < parts.length; cut++) {
    const pair = [parts.slice(0, cut).join(' - '), parts.slice(cut).join(' - ')];
    if (pair.every(isMoveOfAnyVariant)) return pair;
  }
  return undefined;
}

function textOf(token: Token | undefined): string | undefined {
  return token?.kind === 'word' ? token.text : undefined;
}

function continuesMove(move: string, word: string, next: string | undefined): boolean {
  if (move.length > MAX_JOINED_LENGTH) return false;
  if (OPEN_END.test(move) || LONE_PIECE.test(move)) return true;
  if (LONE_PIECE.test(word)) return next === undefined;
  if (LONE_NUMERAL.test(word)) return /\d$/.test(move);
  return word === '=' || OPEN_START.test(word) || SUFFIX.test(word);
}

/** Puts together moves typed with spaces, such as `Ee2 - Ee1 = Q +`, and reads signs such as `±`. */
export function joinWords(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  let move = '';
  let line = 0;
  const flush = (): void => {
    if (move === '') return;
    const texts = PLAINLY_WHOLE.test(move) ? [move] : splitAtDashes(move.replace(/(?<!p)\.$/, ''));
    for (const text of texts)
      joined.push(
        /^T?N$/.test(text) ? { kind: 'nag', value: NOVELTY, line } : { kind: 'word', text, line },
      );
    move = '';
  };

  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const follower = tokens[index + 1];
    if (move === '' && isPlain(token) && (follower?.kind !== 'word' || isPlain(follower))) {
      joined.push(token);
      continue;
    }
    if (token.kind !== 'word') {
      flush();
      joined.push(token);
      continue;
    }
    const next = textOf(follower);
    const promotes = token.text === '=' && LONE_PIECE.test(next?.replace(/[+#†!?]+$/, '') ?? '');
    const sign = promotes ? '' : (EVALUATION.exec(token.text)?.[0] ?? '');
    const word = token.text.slice(0, token.text.length - sign.length);
    if (move !== '' && word !== '' && continuesMove(move, word, next)) {
      move += ` ${word}`;
    } else {
      flush();
      move = word;
      line = token.line;
    }
    if (sign) {
      flush();
      const value = EVALUATIONS[sign.replace(/[\p{Pd}−]/u, '-')];
      joined.push({ kind: 'nag', value, line: token.line });
    }
  }
  flush();
  return joined;
}
