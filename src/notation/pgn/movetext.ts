import { excerpt } from '../error.ts';
import { LIMITS, limitExceeded } from '../limits.ts';
import { createNotice, type Notice } from '../notice.ts';
import { parseComment } from './comment.ts';
import { isDoubleForfeit, withoutForfeitMark } from './forfeit.ts';
import { markNullMoves } from './null-moves.ts';
import { type GameRecord, invalidPgn, isBlacksNumber, isPlain, type Token } from './record.ts';
import { glyphOf, joinWords } from './words.ts';

export interface Notes {
  readonly comments: string[];
  readonly nags: number[];
  clockMs?: number;
}

export interface WrittenMove extends Notes {
  readonly text: string;
  readonly line: number;
  /** The move number that stands right before it. */
  readonly number: number | undefined;
  /** Whether that number is written as before Black's move, "3...". */
  readonly hasBlacksNumber: boolean;
  readonly isNull: boolean;
  readonly startingComments: string[];
  /** Lines that are played instead of this move. */
  readonly variations: WrittenMove[][];
}

/** A game's moves as a tree of texts, which no position has been asked about yet. */
export interface Movetext {
  /** What stands before the first move. */
  readonly intro: Notes;
  readonly mainline: WrittenMove[];
  readonly notices: Notice[];
}

type TextToken = Extract<Token, { text: string }>;
type NumberToken = Extract<Token, { kind: 'number' }>;

class MovetextParser {
  readonly notices: Notice[] = [];
  readonly #tokens: readonly Token[];
  #at = 0;
  #plies = 0;

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
  }

  /** Reads to the end of the game or variation. Notes that precede no move go to `outer`. */
  readLine(outer: Notes, depth: number, openedAt: number): WrittenMove[] {
    const moves: WrittenMove[] = [];
    let number: NumberToken | undefined;
    let ahead: Notes = { comments: [], nags: [] };
    let isClosed = false;
    while (!isClosed && this.#at < this.#tokens.length) {
      const token = this.#tokens[this.#at++];
      const last = moves.at(-1);
      if (token.kind === 'word' || token.kind === 'null') {
        moves.push(this.#createMove(token, number, ahead));
        number = undefined;
        ahead = { comments: [], nags: [] };
      } else if (token.kind === 'number') {
        number = token;
      } else if (token.kind === 'open') {
        if (!last) throw invalidPgn('stray-bracket', token.line, '(');
        if (depth >= LIMITS.nesting) throw limitExceeded('nesting', token.line);
        last.variations.push(this.readLine(last, depth + 1, token.line));
      } else if (token.kind === 'close') {
        isClosed = true;
      } else {
        const leadsMove = number !== undefined || (depth > 0 && !last);
        this.#addNote(leadsMove ? ahead : (last ?? outer), token);
      }
    }
    if (depth > 0 && !isClosed) throw invalidPgn('unclosed-variation', openedAt);
    const holder = moves.at(-1) ?? outer;
    for (const comment of ahead.comments) holder.comments.push(comment);
    return moves;
  }

  #createMove(token: TextToken, number: NumberToken | undefined, ahead: Notes): WrittenMove {
    const { kind, text, line } = token;
    if (++this.#plies > LIMITS['game-length']) throw limitExceeded('game-length', line);
    const { comments: startingComments, nags, clockMs } = ahead;
    const glyph = isPlain(token) ? undefined : glyphOf(text);
    if (glyph) nags.push(glyph);
    return {
      text,
      line,
      number: number?.value,
      hasBlacksNumber: number !== undefined && isBlacksNumber(number.text),
      isNull: kind === 'null',
      startingComments,
      comments: [],
      nags,
      clockMs,
      variations: [],
    };
  }

  #addNote(notes: Notes, token: Token): void {
    if (token.kind === 'nag' && !notes.nags.includes(token.value)) notes.nags.push(token.value);
    if (token.kind === 'result' && token.result !== '*') notes.comments.push(token.result);
    if (token.kind === 'prose') {
      notes.comments.push(token.text);
      this.notices.push(
        createNotice('text-as-comment', token.line, { input: excerpt(token.text) }),
      );
    }
    if (token.kind === 'comment') {
      const { text, clockMs } = parseComment(token.text);
      if (text !== undefined) notes.comments.push(text);
      notes.clockMs = clockMs ?? notes.clockMs;
    }
  }
}

/**
 * A score sheet may set moves 1 to 20 beside 21 to 40. It is known by its numbers, which are all
 * there, once each, but out of order.
 */
function sortByNumber(moves: readonly WrittenMove[]): WrittenMove[] | undefined {
  if (moves[0]?.number === undefined) return undefined;
  const groups: { number: number; moves: WrittenMove[] }[] = [];
  for (const move of moves) {
    if (move.number !== undefined && move.number !== groups.at(-1)?.number)
      groups.push({ number: move.number, moves: [] });
    groups.at(-1)?.moves.push(move);
  }
  const isInOrder = (): boolean =>
    groups.every(({ number }, index) => number === groups[0].number + index);
  if (isInOrder()) return undefined;
  groups.sort((one, other) => one.number - other.number);
  return isInOrder() ? groups.flatMap((group) => group.moves) : undefined;
}

/** Below tags, text with no move after it stands where the moves should, and is refused as one. */
function tokensOf({ tokens, line }: GameRecord): readonly Token[] {
  if (tokens.some(({ kind }) => kind === 'word')) return tokens;
  return tokens.map((token) =>
    token.kind === 'prose' && token.line >= line ? { ...token, kind: 'word' } : token,
  );
}

/** A line as text again, with its comments and variations. */
export function writtenText(moves: readonly WrittenMove[]): string {
  return moves
    .flatMap(({ number, hasBlacksNumber, startingComments, text, nags, comments, variations }) => [
      ...(number === undefined ? [] : [number + (hasBlacksNumber ? '...' : '.')]),
      ...startingComments,
      text,
      ...nags.filter((nag) => nag !== glyphOf(text)).map((nag) => `$${nag}`),
      ...comments,
      ...variations.map((variation) => `(${writtenText(variation)})`),
    ])
    .join(' ');
}

/** Throws if the record has a fault, its brackets do not pair or it is past a limit. */
export function parseMovetext(record: GameRecord): Movetext {
  if (record.fault) throw record.fault;
  const tokens = isDoubleForfeit(record) ? withoutForfeitMark(tokensOf(record)) : tokensOf(record);
  const parser = new MovetextParser(joinWords(markNullMoves(tokens)));
  const intro: Notes = { comments: [], nags: [] };
  const written = parser.readLine(intro, 0, record.line);
  const sorted = sortByNumber(written);
  if (sorted) parser.notices.push(createNotice('moves-reordered', written[0].line, {}));
  return { intro, mainline: sorted ?? written, notices: parser.notices };
}
