import { excerpt, TriagonalError } from '../../notation/error.ts';
import type { SearchClock, SearchLimits } from '../types.ts';

export interface GoCommand {
  readonly limits: SearchLimits;
  /** The best move is held back until `stop`. */
  readonly isInfinite: boolean;
  /** The limits count only from `ponderhit`. */
  readonly ponders: boolean;
  readonly searchMoves: readonly string[];
  readonly perftDepth: number | undefined;
  /** What was skipped or replaced. A `go` is never refused, since its sender waits for a move. */
  readonly complaints: readonly string[];
}

/** The words that take a number, each with the least that it may be. A clock may have run below zero. */
const LEAST = {
  movetime: 0,
  depth: 1,
  nodes: 1,
  mate: 1,
  wtime: -Infinity,
  btime: -Infinity,
  winc: 0,
  binc: 0,
  movestogo: 0,
  perft: -Infinity,
} as const;
type Numbers = Partial<Record<keyof typeof LEAST, number>>;

export function badCommand(message: string): TriagonalError {
  return new TriagonalError('invalid-argument', message);
}

function isNumbered(word: string): word is keyof Numbers {
  return Object.hasOwn(LEAST, word);
}

function isKeyword(word: string): boolean {
  return isNumbered(word) || ['searchmoves', 'infinite', 'ponder'].includes(word);
}

function clockOf({
  wtime,
  btime,
  winc = 0,
  binc = 0,
  movestogo,
}: Numbers): SearchClock | undefined {
  const either = wtime ?? btime;
  if (either === undefined) return undefined;
  return {
    remainingMs: { white: wtime ?? either, black: btime ?? either },
    incrementMs: { white: winc, black: binc },
    movesToGo: movestogo || undefined,
  };
}

function readNumber(name: keyof Numbers, text: string, complaints: string[]): number {
  const least = LEAST[name];
  const isWhole = /^-?\d{1,15}$/.test(text);
  if (isWhole && Number(text) >= least) return Number(text);
  const range = isWhole ? ` of at least ${least}` : '';
  const taken = Math.max(0, least, Math.trunc(Number(text)) % Number.MAX_SAFE_INTEGER || 0);
  complaints.push(`go ${name} needs a whole number${range}, not "${excerpt(text)}"; took ${taken}`);
  return taken;
}

/** Reads the words after `go`. */
export function parseGo(words: readonly string[]): GoCommand {
  const numbers: Numbers = {};
  const searchMoves: string[] = [];
  const complaints: string[] = [];
  let readsMoves = false;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (isKeyword(word)) readsMoves = word === 'searchmoves';
    else if (readsMoves) searchMoves.push(word);
    else complaints.push(`go does not take "${excerpt(word)}"; skipped it`);
    if (!isNumbered(word)) continue;
    const text = isKeyword(words[index + 1]) ? '' : (words[++index] ?? '');
    numbers[word] = readNumber(word, text, complaints);
  }
  const { depth, nodes, mate, movetime: moveTimeMs } = numbers;
  const limits = { depth, nodes, mate, moveTimeMs, clock: clockOf(numbers) };
  const ponders = words.includes('ponder');
  const isUnlimited = Object.values(limits).every((limit) => limit === undefined);
  const isInfinite = words.includes('infinite') || isUnlimited;
  return { limits, isInfinite, ponders, searchMoves, perftDepth: numbers.perft, complaints };
}
