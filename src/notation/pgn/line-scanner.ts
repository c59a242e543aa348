import { excerpt } from '../error.ts';
import { ARROW } from '../move-syntax.ts';
import { createNotice } from '../notice.ts';
import { parseResult, RESULT_PATTERN } from '../result.ts';
import { holdsMove, isColumnHeading, isRemark, proseLength, startsWithMove } from './prose.ts';
import { invalidPgn } from './record.ts';
import type { Splitter } from './splitter.ts';
import { readTag } from './tags.ts';

/** Besides spaces: the marks of lists, tables, bold type and quoted posts, and the DOS end of file. */
const GAP = /(?:[\s\p{Cf}\cZ,|>•·]|\*\*|\[\/?(?:pgn|code|quote)\]){1,1000}/iuy;
const TOKEN_END = String.raw`(?=$|[\s\p{Cf}\cZ,|;"(){}[\]])`;
const RESULT = new RegExp(
  String.raw`\((?:${RESULT_PATTERN})\)|(?:${RESULT_PATTERN})\.?${TOKEN_END}`,
  'uy',
);
const CLOSING_RESULT = new RegExp(String.raw`(?<=\s)\(?(?:${RESULT_PATTERN})\)?\s*$`, 'u');
const NUMBER = new RegExp(String.raw`\d{1,10}(?:(?:\s?[.…]){1,9}|:|${TOKEN_END})`, 'uy');
/** Nearly all of a file is numbers and moves like these, each after a space. */
const PLAIN_NUMBER = / \d{1,4}\.(?= [A-Za-z])/y;
const PLAIN_MOVE = / (?:O-O|(?![IViv])[A-Za-w][\w-]{0,20}[1-8IV])[+#]?(?= |$)/y;
const LIST_NUMBER = /\d{1,10}\.?\)/y;
const NAG = /\$\d{1,3}(?!\d)/y;
/** Dots without a number, and the quotes around a spreadsheet's cells. */
const FILLER = /[.…"]+/y;
const BULLET = /^\s*(?:[*-]\s+(?=\d+[.)])|\*\s+(?=\p{L}))/uy;
const VERDICT = new RegExp(
  `(?:(?:and |und )?(?:white |black |weiß |schwarz )?(?:resign(?:s|ed)|gibt auf|aufgegeben|` +
    `(?:check|stale)?mate|[mp]att|draw(?:n| agreed)?|remis))[.!]?${TOKEN_END}`,
  'iuy',
);
/** What may stand in round brackets and still belong to the move: `(Q)`, `(e.p.)`, `(!?)`. */
const BRACKETED_MARK = String.raw`\((?:\p{L}|\p{S}|e\.?\s?p\.?|[!?]{1,2})\)`;
const WORD = new RegExp(
  String.raw`(?:e\. p\.|[^\s\cZ,|;"*(){}[\]$]|${BRACKETED_MARK}){1,1000}|\$`,
  'uy',
);
const ASIDE = /\([^(){}]{1,400}\)/y;
const TIME_USED = /^\d+(?::\d\d)+$/;
const COMMAND = /\[%[^\]]{1,400}\]/y;
const POSITION = /^(?:fen\W*)?((?:[\w/]+\|){4,7}[\w/]+\s+[wb]\s[^{]*)$/i;

/** Cuts the text of one line, outside comments in braces, into tags and tokens. */
export class LineScanner {
  readonly #games: Splitter;
  readonly #text: string;
  readonly #line: number;
  #at = 0;
  #nextBrace = -1;

  constructor(games: Splitter, text: string, line: number) {
    this.#games = games;
    this.#text = text;
    this.#line = line;
  }

  /** Returns the index after the next `{`, or undefined at the end of the line. */
  scanFrom(start: number): number | undefined {
    this.#at = start;
    this.#take(BULLET);
    let proseMayFollow = start === 0;
    while (this.#at < this.#text.length) {
      if (!proseMayFollow && this.#readPlain()) continue;
      if (this.#take(GAP)) continue;
      const character = this.#text[this.#at];
      if (character === '{') return this.#at + 1;
      if (character === '[' && this.#readTag(proseMayFollow)) continue;
      if (this.#readResult()) {
        proseMayFollow = true;
        continue;
      }
      if (character === ';') this.#readSemicolon();
      else if (!(proseMayFollow && this.#readProse())) this.#readToken(character);
      proseMayFollow = false;
    }
    return undefined;
  }

  #take(pattern: RegExp, skipped = 0): string | undefined {
    const start = this.#at;
    pattern.lastIndex = start;
    if (!pattern.test(this.#text)) return undefined;
    this.#at = pattern.lastIndex;
    return this.#text.slice(start + skipped, this.#at);
  }

  #takeRest(): string {
    const rest = this.#text.slice(this.#at);
    this.#at = this.#text.length;
    return rest;
  }

  #addText(kind: 'word' | 'comment' | 'prose', text: string): void {
    this.#games.add({ kind, text, line: this.#line, isPlain: false });
  }

  #readPlain(): boolean {
    const line = this.#line;
    const move = this.#take(PLAIN_MOVE, 1);
    if (move) this.#games.add({ kind: 'word', text: move, line, isPlain: true });
    const number = move ? undefined : this.#take(PLAIN_NUMBER, 1);
    if (number) this.#addNumber(number);
    return (move ?? number) !== undefined;
  }

  #addNumber(text: string): void {
    this.#games.add({ kind: 'number', text, value: Number.parseInt(text, 10), line: this.#line });
  }

  #readTag(opensLine: boolean): boolean {
    const games = this.#games;
    const command = this.#take(COMMAND);
    if (command) {
      this.#addText('comment', command);
      return true;
    }
    const tag = readTag(this.#text, this.#at, !games.amidMoves || games.afterBlankLine);
    if (tag) {
      games.addTag(tag, this.#line);
      this.#at = tag.end;
      return true;
    }
    const isMeantAsTag = opensLine && /^[^\]]*["“”]|^[^\]]*$/.test(this.#text.slice(this.#at));
    if (isMeantAsTag) games.failInTag(this.#takeRest(), this.#line);
    return isMeantAsTag;
  }

  #readResult(): boolean {
    const text = this.#take(RESULT);
    const result = text && parseResult(text.replace(/\.$/, ''));
    if (result) this.#games.add({ kind: 'result', result, line: this.#line });
    return Boolean(result);
  }

  /** In PGN a semicolon starts a comment, but in a bare list it often just parts the moves. */
  #readSemicolon(): void {
    const isAttached = /\S/.test(this.#text[this.#at - 1] ?? '');
    this.#at++;
    const rest = this.#text.slice(this.#at);
    const mayPartMoves = isAttached && !this.#games.tagged;
    if (mayPartMoves && (startsWithMove(rest) || !/\p{L}/u.test(rest.slice(0, 400)))) return;
    if (isAttached ? holdsMove(rest) : startsWithMove(rest)) {
      const input = excerpt(`;${rest}`);
      this.#games.addNotice(createNotice('moves-in-comment', this.#line, { input }));
    }
    this.#addText('comment', this.#takeRest());
  }

  #readProse(): boolean {
    const games = this.#games;
    if (games.inVariation) return false;
    if (this.#nextBrace < this.#at) {
      const brace = this.#text.indexOf('{', this.#at);
      this.#nextBrace = brace < 0 ? this.#text.length : brace;
    }
    const text = this.#text.slice(this.#at, this.#nextBrace);
    const fen = POSITION.exec(text)?.[1];
    if (fen) games.addTag({ name: 'FEN', value: fen.trim() }, this.#line);
    if (fen || isColumnHeading(text)) {
      this.#at += text.length;
      return true;
    }
    let prose = text.slice(0, proseLength(text, games));
    if (games.amidMoves || games.tagged) prose = prose.replace(CLOSING_RESULT, '');
    if (prose) this.#addText('prose', prose.trim());
    this.#at += prose.length;
    return prose !== '';
  }

  #readAside(): boolean {
    const start = this.#at;
    const aside = this.#take(VERDICT) ?? this.#take(ASIDE)?.slice(1, -1);
    if (aside && (isRemark(aside) || TIME_USED.test(aside))) {
      this.#addText('prose', aside);
      return true;
    }
    this.#at = start;
    return false;
  }

  #readToken(character: string): void {
    const games = this.#games;
    const line = this.#line;
    const number = (games.inVariation ? undefined : this.#take(LIST_NUMBER)) ?? this.#take(NUMBER);
    if (number) {
      this.#addNumber(number);
      return;
    }
    const nag = this.#take(NAG);
    if (nag) games.add({ kind: 'nag', value: Number(nag.slice(1)), line });
    if (nag || this.#take(FILLER) || this.#readAside()) return;

    const word = this.#take(WORD);
    if (word) {
      this.#addText('word', word.replace(ARROW, '-'));
      return;
    }
    this.#at++;
    if (character === '(') games.add({ kind: 'open', line });
    else if (character === ')' && games.inVariation) games.add({ kind: 'close', line });
    else if (!games.hasFailed) games.failInMoves(invalidPgn('stray-bracket', line, character));
    // Each further "[" would search the whole rest of the line for a tag again.
    if (character === '[') this.#takeRest();
  }
}
