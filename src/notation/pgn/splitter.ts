import { excerpt, type TriagonalError } from '../error.ts';
import { LIMITS, limitExceeded } from '../limits.ts';
import { createNotice, type Notice } from '../notice.ts';
import type { GameResult } from '../result.ts';
import type { Context } from './prose.ts';
import { type GameRecord, invalidPgn, isBlacksNumber, type Token } from './record.ts';
import type { Tag } from './tags.ts';

/** Tokens, tags and notices. However it is spaced out and annotated, a game with more is too long. */
const MAX_PARTS = 8 * LIMITS['game-length'];

/** A game whose end has not been seen yet. */
class Draft {
  readonly record: GameRecord = { line: 0, tags: new Map(), tokens: [], notices: [], gaps: [] };
  size = 0;
  parts = 0;
  depth = 0;
  lastNumber = 0;
  tagged = false;
  hasMoves = false;
  ended = false;
}

/** Gathers tags and tokens into games, and decides where one ends and the next begins. */
export class Splitter implements Context {
  /** Finished games, for the caller to take away. */
  readonly records: GameRecord[] = [];
  afterBlankLine = false;
  #draft = new Draft();
  /** Text after a game's last move, which heads the next game if one follows. */
  #undecided: Token[] = [];
  #lastLine = 0;

  /** With `refuseMore`, the text must be one sound game, and the first sign of anything else throws. */
  constructor(private readonly refuseMore?: () => never) {}

  get amidMoves(): boolean {
    return this.#draft.hasMoves && !this.#draft.ended;
  }

  get tagged(): boolean {
    return this.#draft.tagged && !this.#draft.ended;
  }

  get hasFailed(): boolean {
    return this.#draft.record.fault !== undefined;
  }

  get inVariation(): boolean {
    return this.#draft.depth > 0;
  }

  countCharacters(count: number, line: number): void {
    this.#draft.size += count;
    if (this.#draft.size > LIMITS['game-size'] && !this.hasFailed)
      this.fail(limitExceeded('game-size', line));
  }

  addNotice(notice: Notice): void {
    this.#countPart(notice.line);
    if (!this.hasFailed) this.#draft.record.notices.push(notice);
  }

  /** The game is lost, but its tokens are still watched for the start of the next. */
  fail(error: TriagonalError): void {
    if (this.refuseMore) throw error;
    this.#draft.record.fault ??= error;
    this.#draft.record.line ||= error.details.line ?? 0;
    this.#undecided = [];
  }

  failInMoves(error: TriagonalError): void {
    this.fail(error);
    this.#draft.hasMoves = true;
  }

  failInTag(text: string, line: number): void {
    this.#enterTags(false, line);
    this.fail(invalidPgn('bad-tag', line, text));
  }

  addTag({ name, value }: Tag, line: number): void {
    this.#enterTags(this.#draft.record.tags.has(name), line);
    this.#countPart(line);
    const { tags, fault } = this.#draft.record;
    if (tags.has(name) && tags.get(name)?.value !== value)
      this.addNotice(createNotice('tag-repeated', line, { input: name }));
    if (!fault) tags.set(name, { value, line });
  }

  add(token: Token): void {
    this.#countPart(token.line);
    if (token.kind === 'comment' || token.kind === 'prose') {
      if (!this.#mayHeadNextGame(token)) this.#keep(token);
      else if (!this.hasFailed) this.#undecided.push(token);
      return;
    }
    if (this.#startsNextGame(token)) this.#finish();
    this.#settleUndecided();
    const draft = this.#draft;
    if (token.kind === 'word' && this.#followsGapInUnnumberedList() && !this.hasFailed)
      draft.record.gaps.push(draft.record.tokens.length);
    this.afterBlankLine = false;
    this.#lastLine = token.line;
    draft.record.line ||= token.line;

    if (token.kind === 'open') draft.depth++;
    else if (token.kind === 'close') draft.depth = Math.max(0, draft.depth - 1);
    else if (draft.depth === 0) this.#followMainLine(token);
    if (token.kind === 'word') draft.hasMoves = true;
    if (token.kind !== 'result' || draft.depth > 0) this.#keep(token);
  }

  end(): void {
    this.#settleUndecided();
    this.#finish();
  }

  #countPart(line: number): void {
    if (++this.#draft.parts === MAX_PARTS) this.fail(limitExceeded('game-length', line));
  }

  #followMainLine(token: Token): void {
    const draft = this.#draft;
    if (token.kind === 'result') this.#addResult(token.result, token.line);
    if (token.kind === 'number') draft.lastNumber = token.value;
    if (token.kind === 'word' && draft.ended && !this.hasFailed)
      this.fail(invalidPgn('moves-after-result', token.line, token.text));
  }

  #addResult(value: GameResult, line: number): void {
    const draft = this.#draft;
    draft.record.result ??= { value, line };
    const result = draft.record.result.value;
    if (result !== value)
      this.addNotice(createNotice('results-differ', line, { result, input: excerpt(value) }));
    // Above a bare list of moves, a result is part of the heading.
    draft.ended = draft.hasMoves || draft.tagged;
  }

  #mayHeadNextGame({ kind, line }: Token): boolean {
    const { hasMoves, ended } = this.#draft;
    if (this.#undecided.length > 0) return true;
    if (kind === 'prose') return (hasMoves || ended) && line > this.#lastLine;
    return ended && this.afterBlankLine;
  }

  #startsNextGame(token: Token): boolean {
    const { ended, depth, hasMoves, lastNumber } = this.#draft;
    if (depth > 0) return false;
    const opensLine = token.line > this.#lastLine;
    if (token.kind === 'word') return opensLine && (ended || this.#followsTitleOfUnnumberedList());
    if (token.kind !== 'number' || token.value !== 1) return false;
    if (ended) return true;
    const isSetApart = lastNumber > 1 || this.afterBlankLine || this.#undecided.length > 0;
    return hasMoves && opensLine && isSetApart && !isBlacksNumber(token.text);
  }

  #followsTitleOfUnnumberedList(): boolean {
    const { tagged, lastNumber } = this.#draft;
    return !tagged && lastNumber === 0 && this.afterBlankLine && this.#undecided.length > 0;
  }

  #followsGapInUnnumberedList(): boolean {
    const { tagged, lastNumber, hasMoves, depth } = this.#draft;
    return !tagged && lastNumber === 0 && this.afterBlankLine && hasMoves && depth === 0;
  }

  #enterTags(repeatsName: boolean, line: number): void {
    const { hasMoves, ended } = this.#draft;
    if (hasMoves || ended || (repeatsName && this.afterBlankLine)) this.#finish();
    this.#settleUndecided();
    this.afterBlankLine = false;
    this.#draft.tagged = true;
    this.#draft.record.line ||= line;
  }

  #keep(token: Token): void {
    if (!this.hasFailed) this.#draft.record.tokens.push(token);
  }

  #settleUndecided(): void {
    if (this.#undecided.length === 0) return;
    for (const token of this.#undecided) this.#keep(token);
    this.#undecided = [];
  }

  #finish(): void {
    const { record, tagged, hasMoves } = this.#draft;
    if (tagged || hasMoves || record.fault) this.records.push(record);
    if (this.records.length > 1) this.refuseMore?.();
    this.#draft = new Draft();
  }
}
