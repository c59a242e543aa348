import { toEnglishLetters } from '../../notation/german-letters.ts';
import type { Movetext, WrittenMove } from '../../notation/pgn/movetext.ts';
import type { Variant } from '../../rules/variant.ts';

/** The moves with their German letters made English, and the first that had one; undefined if none has. */
export function translateMovetext(
  variant: Variant,
  movetext: Movetext,
): { movetext: Movetext; first: WrittenMove } | undefined {
  // Whoever writes Q for the queen means the duke by D.
  const keepsDuke = movetext.mainline.some(({ text }) => text.includes('Q'));
  let first: WrittenMove | undefined;
  const translateLine = (moves: readonly WrittenMove[]): WrittenMove[] =>
    moves.map((move) => {
      const text = toEnglishLetters(variant, move.text, keepsDuke);
      if (text !== move.text) first ??= move;
      return { ...move, text, variations: move.variations.map(translateLine) };
    });
  const mainline = translateLine(movetext.mainline);
  return first && { movetext: { ...movetext, mainline }, first };
}
