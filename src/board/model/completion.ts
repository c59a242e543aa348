import type { Move } from '../../game/move.ts';
import type { Snapshot } from '../../game/snapshot.ts';
import { TriagonalError } from '../../notation/error.ts';
import { germanLetter, toEnglishLetters } from '../../notation/german-letters.ts';
import type { Variant } from '../../rules/variant.ts';

/** Without separators and marks, which people type as they please. */
function bare(text: string): string {
  return text.replace(/e\.p\.|[\s\p{Pd}x×:=+#]/gu, '').replaceAll('0', 'O');
}

function spellings(variant: Variant, move: Move, german: boolean): string[] {
  const own = move.piece === 'pawn' ? '' : variant.pieces[move.piece].letter;
  const letters = german ? [own, germanLetter(own)] : [own];
  const rests = [move.san.slice(move.castling ? 0 : own.length), move.to, move.uci];
  const lettered = letters.flatMap((letter) => rests.map((rest) => letter + rest));
  return [move.san, move.uci, ...lettered].map(bare);
}

/** In German, D may be the queen (Dame) or the duke, as mover or in a promotion. */
function readings(variant: Variant, text: string, german: boolean): string[] {
  if (!german) return [text];
  // No cell or numeral holds these letters, so they name a piece in either case.
  const raised = text
    .trim()
    .replace(/^[stl]|[stl]$|(?<==)[deh]$/g, (letter) => letter.toUpperCase());
  // H, for Herzog, is the duke beyond doubt.
  const duke =
    variant.notation === 'level-last' ? raised.replace(/^H(?=[a-hx])|(?<==)H$/, 'D') : raised;
  if (duke !== raised) return [duke, text];
  return [toEnglishLetters(variant, raised), toEnglishLetters(variant, raised, true), text];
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
  /** How many of them, from the first, the text already spells out. More than one is a question. */
  readonly exact: number;
  /** The likeliest reading of the text, for the rules to say what is wrong with it. */
  readonly reading: string;
}

/** The legal moves that begin as the text does, in any of the ways to write them. */
export function complete(snapshot: Snapshot, text: string, german = false): Completions {
  const { variant } = snapshot;
  const typed = bare(text);
  if (typed === '') return { moves: [], exact: 0, reading: text };
  const meant = readings(variant, text, german);
  const exact = meant.flatMap((reading) => exactMove(snapshot, reading) ?? []);
  const fitting = (fold: (text: string) => string): Move[] =>
    snapshot
      .legalMoves()
      .filter((move) =>
        spellings(variant, move, german).some((it) => fold(it).startsWith(fold(typed))),
      )
      .sort((a, b) => a.san.localeCompare(b.san, 'en'));
  const distinct = (moves: Move[]): Move[] => [
    ...new Map(moves.map((it) => [it.uci, it])).values(),
  ];
  return {
    moves: distinct([...exact, ...fitting(String), ...fitting((it) => it.toLowerCase())]),
    exact: distinct(exact).length,
    reading: meant[0],
  };
}
