import { excerpt, type PgnFault, TriagonalError } from '../error.ts';
import type { Notice } from '../notice.ts';
import type { GameResult } from '../result.ts';

export type Token =
  /** A word is a move, a part of one or a mistake. Prose is text that stands outside braces. */
  | {
      readonly kind: 'word' | 'comment' | 'prose';
      readonly text: string;
      readonly line: number;
      /** Has the form of a whole move as programs write it, and so needs no closer look. */
      readonly isPlain?: boolean;
    }
  /** A passed turn. */
  | { readonly kind: 'null'; readonly text: string; readonly line: number }
  | {
      readonly kind: 'number';
      readonly text: string;
      readonly value: number;
      readonly line: number;
    }
  | { readonly kind: 'nag'; readonly value: number; readonly line: number }
  | { readonly kind: 'open' | 'close'; readonly line: number }
  | { readonly kind: 'result'; readonly result: GameResult; readonly line: number };

export function isPlain(token: Token): boolean {
  return token.kind === 'word' && token.isPlain === true;
}

export function isBlacksNumber(text: string): boolean {
  return /\.\s*\.|…/.test(text);
}

/** One game's text, cut into tokens but not yet played. */
export interface GameRecord {
  /** Where it starts. */
  line: number;
  readonly tags: Map<string, { readonly value: string; readonly line: number }>;
  readonly tokens: Token[];
  readonly notices: Notice[];
  /** In a list with no tags or numbers, the tokens that follow a blank line: each may start a game. */
  readonly gaps: number[];
  /** The result that ends the moves. */
  result?: { readonly value: GameResult; readonly line: number };
  /** The first thing that makes the game unreadable. */
  fault?: TriagonalError;
}

/** The games that a record holds if each of its gaps ends one. */
export function* cutAtGaps(record: GameRecord): Generator<GameRecord> {
  const { tokens, gaps } = record;
  for (const [index, start] of [0, ...gaps].entries()) {
    const end: number | undefined = gaps[index];
    yield {
      line: index === 0 ? record.line : tokens[start].line,
      tags: record.tags,
      tokens: tokens.slice(start, end),
      notices: index === 0 ? record.notices : [],
      gaps: [],
      result: end === undefined ? record.result : undefined,
    };
  }
}

const FAULTS: Readonly<Record<PgnFault, (input: string) => string>> = {
  'not-text': () => 'This is not text in UTF-8, UTF-16 or Windows-1252',
  'bad-tag': (input) => `${input} is not a tag such as [White "Name"]`,
  'unclosed-comment': () => 'A comment opens with "{" and is never closed',
  'unclosed-variation': () => 'A variation opens with "(" and is never closed',
  'stray-bracket': (input) => `The "${input}" is out of place`,
  'null-move': (input) => `"${input}" is a null move, and a game cannot pass a turn`,
  'jocly-save': () => 'This is a game saved by Jocly as JSON; export its moves as PJN instead',
  'rule-file': () => 'This is a rule file, not a game',
  'moves-after-result': (input) => `The moves go on after the result, with "${input}"`,
};

export function invalidPgn(reason: PgnFault, line: number, text = ''): TriagonalError {
  const input = excerpt(text);
  return new TriagonalError('invalid-pgn', FAULTS[reason](input), { reason, line, input });
}
