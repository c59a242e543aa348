import type { Move } from '../../game/move.ts';
import type { Snapshot } from '../../game/snapshot.ts';
import { TriagonalError } from '../../notation/error.ts';
import { ROLE_LETTERS } from '../../notation/letters.ts';

/** Without separators and marks, which people type as they please. */
function bare(text: string): string {
  return text.replace(/e\.p\.|[\s\p{Pd}x×:=+#]/gu, '').replaceAll('0', 'O');
}

function spellings(move: Move): string[] {
  const letter = move.piece === 'pawn' ? '' : ROLE_LETTERS[move.piece];
  return [move.san, letter + move.to, move.uci, letter + move.uci].map(bare);
}

/** The one legal move that a text means as it stands, if there is one. */
function exactMove(snapshot: Snapshot, text: string): Move | undefined {
  try {
    return snapshot.parseMove(text);
  } catch (error) {
    if (error instanceof TriagonalError) return undefined;
    throw error;
  }
}

export interface Completions {
  /** Likeliest first. */
  readonly moves: readonly Move[];
  /** Whether the first is what the text already says. */
  readonly exact: boolean;
}

/** The legal moves that begin as the text does, in any of the ways to write them. */
export function complete(snapshot: Snapshot, text: string): Completions {
  const typed = bare(text);
  if (typed === '') return { moves: [], exact: false };
  const exact = exactMove(snapshot, text);
  const fitting = (fold: (text: string) => string): Move[] =>
    snapshot
      .legalMoves()
      .filter((move) => spellings(move).some((it) => fold(it).startsWith(fold(typed))))
      .sort((a, b) => a.san.localeCompare(b.san, 'en'));
  const others = new Set([...fitting(String), ...fitting((it) => it.toLowerCase())]);
  const rest = [...others].filter(({ uci }) => uci !== exact?.uci);
  return { moves: exact ? [exact, ...rest] : rest, exact: exact !== undefined };
}
