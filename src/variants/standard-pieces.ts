import type { Role } from '../rules/piece.ts';
import type { PieceKind } from '../rules/variant.ts';

function standard(role: Role, letter: string, movement: Partial<PieceKind>): PieceKind {
  return { letter, name: role, art: role, slides: [], leaps: [], ...movement };
}

/** In the order in which pieces are listed. The pawn's steps belong to the rule set. */
export const STANDARD_PIECES: Readonly<Record<Role, PieceKind>> = {
  king: standard('king', 'K', {
    leaps: [
      [0, 0, 1],
      [0, 1, 1],
      [1, 1, 1],
    ],
  }),
  queen: standard('queen', 'Q', { slides: ['rook', 'bishop', 'unicorn'] }),
  duke: standard('duke', 'D', { slides: ['rook', 'bishop'] }),
  rook: standard('rook', 'R', { slides: ['rook'] }),
  bishop: standard('bishop', 'B', { slides: ['bishop'] }),
  knight: standard('knight', 'N', { leaps: [[0, 1, 2]] }),
  unicorn: standard('unicorn', 'U', { slides: ['unicorn'] }),
  pawn: standard('pawn', 'P', {}),
};

export const LISTED_ROLES = Object.keys(STANDARD_PIECES) as readonly Role[];

export function standardRole(letter: string): Role | undefined {
  return LISTED_ROLES.find((role) => STANDARD_PIECES[role].letter === letter);
}
