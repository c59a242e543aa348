import type { PgnFault } from '../error.ts';
import { excerpt } from '../error.ts';
import { LIMITS, limitExceeded } from '../limits.ts';
import { createNotice } from '../notice.ts';
import type { TextSink } from './decode.ts';
import { EscapedBraces } from './escaped-braces.ts';
import { LineScanner } from './line-scanner.ts';
import { startsWithMove } from './prose.ts';
import { type GameRecord, invalidPgn } from './record.ts';
import { Splitter } from './splitter.ts';
import { TAG_LINE } from './tags.ts';

const LINE_END = /\r\r?\n|[\r\n\x85\u2028\u2029]/;
const VISIBLE = /[^\s\p{Cf}>]/u;
/** A rule or code fence, such as `-----`. */
const DIVIDER = /^```\w{1,99}$|^\s{0,99}[\p{Pd}=_*`~#|:+]{3}[\s\p{Pd}=_*`~#|:+]{0,999}$/u;
/** What fixed-width exports leave after a line or a tag's value. Any other zero is not text. */
const PADDING = /(?<!\0)\0+(?="\s*\]|$)/g;

/** Files that are easily offered in place of a game, and the line that gives each away. */
const OTHER_FORMATS = [
  ['jocly-save', /"playedMoves"\s*:\s*\[/],
  ['rule-file', /^[\s{]*"format"\s*:\s*"triagonal-rules"/],
] as const;

function otherFormatOf(text: string): PgnFault | undefined {
  return OTHER_FORMATS.find(([, sign]) => sign.test(text))?.[0];
}

/** A comment in braces whose end has not been seen yet. */
interface OpenComment {
  readonly line: number;
  readonly parts: string[];
  size: number;
  /** The first of `parts` that looks like a tag: the next game, if the comment was left open. */
  tagPart: number | undefined;
}

/** Turns text, in pieces of any size, into the records of its games. */
export class Lexer implements TextSink {
  readonly #games: Splitter;
  #line = 0;
  #unfinishedLine = '';
  /** Carriage returns at the end of a piece, which a line feed may yet follow. */
  #heldReturns = '';
  #comment: OpenComment | undefined;
  #legacyLine: number | undefined;
  #legacyNoted = false;
  #isOtherFormat = false;
  readonly #braces = new EscapedBraces((text) => {
    this.#readLine(text, ++this.#line);
    this.#tellOfLegacyText();
  });

  /** See `Splitter` for `refuseMore`. */
  constructor(refuseMore?: () => never) {
    this.#games = new Splitter(refuseMore);
  }

  write(piece: string): void {
    const text = this.#heldReturns + piece;
    this.#heldReturns = /\r{0,2}$/.exec(text.slice(-2))?.[0] ?? '';
    const lines = text.slice(0, text.length - this.#heldReturns.length).split(LINE_END);
    for (let index = 0; index < lines.length; index++) {
      if (index > 0) this.#endLine();
      if (this.#unfinishedLine.length <= LIMITS['game-size']) this.#unfinishedLine += lines[index];
    }
  }

  noteLegacyLine(): void {
    this.#legacyLine ??= this.#line + (this.#unfinishedLine ? 1 : 0);
    this.#tellOfLegacyText();
  }

  end(): void {
    this.#endLine();
    this.#braces.flush();
    while (this.#comment) this.#abandonComment(this.#comment, this.#comment.parts);
    this.#games.end();
  }

  /** The games finished since the last call. */
  takeRecords(): GameRecord[] {
    return this.#games.records.splice(0);
  }

  #tellOfLegacyText(): void {
    if (this.#legacyNoted || this.#legacyLine !== this.#line) return;
    this.#legacyNoted = true;
    this.#games.addNotice(
      createNotice('encoding-assumed', this.#line, { encoding: 'Windows-1252' }),
    );
  }

  #endLine(): void {
    const line = this.#unfinishedLine;
    const text = line.includes('\0') ? line.replace(PADDING, '') : line;
    this.#unfinishedLine = '';
    this.#braces.add(text);
  }

  #readLine(text: string, line: number): void {
    const games = this.#games;
    if (this.#isOtherFormat) return;
    const otherFormat = games.amidMoves || games.tagged ? undefined : otherFormatOf(text);
    if (text.length > LIMITS['game-size']) games.failInMoves(limitExceeded('game-size', line));
    else if (text.includes('\0')) this.#refuseBinary(line);
    else if (otherFormat) this.#refuseOtherFormat(otherFormat, line);
    else if (this.#comment) this.#continueComment(this.#comment, text, line);
    else if (!VISIBLE.test(text) || DIVIDER.test(text)) games.afterBlankLine = true;
    else if (!text.startsWith('%')) this.#scan(text, 0, line);
    else if (startsWithMove(text.slice(1))) this.#warnOfHiddenMoves(text, line);
    games.countCharacters(text.length, line);
  }

  #refuseBinary(line: number): void {
    if (!this.#games.hasFailed) this.#games.failInMoves(invalidPgn('not-text', line));
  }

  #refuseOtherFormat(format: PgnFault, line: number): void {
    this.#isOtherFormat = true;
    this.#comment = undefined;
    this.#games.failInMoves(invalidPgn(format, line));
  }

  #scan(text: string, start: number, line: number): void {
    const scanner = new LineScanner(this.#games, text, line);
    for (let opened = scanner.scanFrom(start); opened !== undefined; ) {
      const closed = text.indexOf('}', opened);
      if (closed < 0) {
        const part = text.slice(opened);
        this.#comment = { line, parts: [part], size: part.length, tagPart: undefined };
        return;
      }
      this.#addComment(text.slice(opened, closed), line);
      opened = scanner.scanFrom(closed + 1);
    }
  }

  #warnOfHiddenMoves(comment: string, line: number): void {
    this.#games.addNotice(createNotice('moves-in-comment', line, { input: excerpt(comment) }));
  }

  #addComment(text: string, line: number): void {
    if (text.length > LIMITS['comment-size']) this.#games.fail(limitExceeded('comment-size', line));
    // A second "{" suggests that the first was left open and swallowed the moves up to it.
    if (text.includes('{')) this.#warnOfHiddenMoves(`{${text}`, line);
    this.#games.add({ kind: 'comment', text, line });
  }

  #continueComment(comment: OpenComment, text: string, line: number): void {
    const closed = text.indexOf('}');
    const inside = closed < 0 ? text : text.slice(0, closed);
    if (TAG_LINE.test(text)) comment.tagPart ??= comment.parts.length;
    const wasTooLong = comment.size > LIMITS['comment-size'];
    comment.size += inside.length + 1;
    const isTooLong = comment.size > LIMITS['comment-size'];

    if (comment.tagPart !== undefined && (isTooLong || inside.includes('{'))) {
      const { parts, tagPart } = comment;
      const firstLine = line - (parts.length - tagPart);
      this.#abandonComment(comment, [...parts, text], firstLine);
      return;
    }
    if (!wasTooLong) comment.parts.push(inside);
    if (closed < 0) return;
    this.#comment = undefined;
    this.#addComment(comment.parts.join('\n'), comment.line);
    this.#scan(text, closed + 1, line);
  }

  /** Gives up the game with the open comment, and reads again the games that it swallowed. */
  #abandonComment(
    { line, tagPart }: OpenComment,
    parts: readonly string[],
    tagLine = line + (tagPart ?? 0),
  ): void {
    this.#comment = undefined;
    this.#games.failInMoves(invalidPgn('unclosed-comment', line));
    if (tagPart === undefined) return;
    for (const [offset, text] of parts.slice(tagPart).entries())
      this.#readLine(text, tagLine + offset);
  }
}
