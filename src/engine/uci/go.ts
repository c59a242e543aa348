import { excerpt, TriagonalError } from '../../notation/error.ts';
import type { SearchClock, SearchLimits } from '../types.ts';

export interface GoCommand {
  readonly limits: SearchLimits;
  /** The best move is held back until `stop`. */
  readonly isInfinite: boolean;
  readonly searchMoves: readonly string[];
  readonly perftDepth: number | undefined;
}

const NUMBERED = [
  'movetime',
  'depth',
  'nodes',
  'mate',
  'wtime',
  'btime',
  'winc',
  'binc',
  'movestogo',
  'perft',
] as const;
type Numbers = Partial<Record<(typeof NUMBERED)[number], number>>;

export function badCommand(message: string): TriagonalError {
  return new TriagonalError('invalid-argument', message);
}

function isNumbered(word: string): word is keyof Numbers {
  return NUMBERED.some((name) => name === word);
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

/** Reads the words after `go`. */
export function parseGo(words: readonly string[]): GoCommand {
  const numbers: Numbers = {};
  const searchMoves: string[] = [];
  let readsMoves = false;
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    if (isNumbered(word)) {
      const text = words[++index] ?? '';
      // A clock may have run below zero.
      const pattern = word === 'wtime' || word === 'btime' ? /^-?\d{1,15}$/ : /^\d{1,15}$/;
      if (!pattern.test(text))
        throw badCommand(`go ${word} needs a whole number, not "${excerpt(text)}"`);
      numbers[word] = Number(text);
      readsMoves = false;
    } else if (word === 'searchmoves' || word === 'infinite') readsMoves = word === 'searchmoves';
    else if (readsMoves) searchMoves.push(word);
    else throw badCommand(`go does not take "${excerpt(word)}"`);
  }
  const { depth, nodes, mate, movetime: moveTimeMs } = numbers;
  const limits = { depth, nodes, mate, moveTimeMs, clock: clockOf(numbers) };
  const isInfinite =
    words.includes('infinite') || Object.values(limits).every((limit) => limit === undefined);
  return { limits, isInfinite, searchMoves, perftDepth: numbers.perft };
}
