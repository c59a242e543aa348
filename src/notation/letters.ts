import { type Piece, ROLES, type Role } from '../rules/piece.ts';
import type { Variant } from '../rules/variant.ts';

/** The same in every language. */
export const ROLE_LETTERS: Readonly<Record<Role, string>> = {
  pawn: 'P',
  knight: 'N',
  bishop: 'B',
  rook: 'R',
  unicorn: 'U',
  duke: 'D',
  queen: 'Q',
  king: 'K',
};

const ROLE_BY_LETTER = new Map(
  ROLES.flatMap((role): [string, Role][] => [
    [ROLE_LETTERS[role], role],
    [ROLE_LETTERS[role].toLowerCase(), role],
  ]),
);

/** Takes either case. */
export function parseRole(letter: string): Role | undefined {
  return ROLE_BY_LETTER.get(letter);
}

/** Upper case is White. */
export function parsePiece(letter: string): Piece | undefined {
  const role = parseRole(letter);
  return role && { side: letter === ROLE_LETTERS[role] ? 'white' : 'black', role };
}

/** Takes either case. A standard letter is read even if the rule set lacks its piece. */
export function roleOfLetter({ pieces }: Variant, letter: string): Role | undefined {
  return ROLES.find(
    (role) => pieces[role].letter === letter || pieces[role].letter.toLowerCase() === letter,
  );
}

/** Upper case is White. */
export function pieceOfLetter(variant: Variant, letter: string): Piece | undefined {
  const role = roleOfLetter(variant, letter);
  return role && { side: letter === variant.pieces[role].letter ? 'white' : 'black', role };
}

export function pieceLetter({ pieces }: Variant, { side, role }: Piece): string {
  return side === 'white' ? pieces[role].letter : pieces[role].letter.toLowerCase();
}
