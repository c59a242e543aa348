import { type Coordinates, coordinatesIn } from '../rules/cell.ts';
import { nameOfCell } from '../rules/cell-names.ts';
import type { Role } from '../rules/piece.ts';
import type { RuleFile } from '../rules/rule-file.ts';
import type { PieceKind, Variant, VariantId } from '../rules/variant.ts';
import { LISTED_ROLES, STANDARD_PIECES, standardRole } from './standard-pieces.ts';

/** The capital letters of the kinds of piece that a file uses, in alphabetical order. */
export function lettersOf({ start, pawn, pieces = {} }: RuleFile): string[] {
  const placed = start.split(' ')[0].toUpperCase().match(/[A-Z]/g) ?? [];
  return [...new Set([...'KP', ...placed, ...pawn.promotions, ...Object.keys(pieces)])].sort();
}

/** A standard letter keeps its role; a new one takes a role that is left over. */
function assignRoles(file: RuleFile): Map<string, Role> {
  const letters = lettersOf(file);
  const free = LISTED_ROLES.filter((role) => !letters.includes(STANDARD_PIECES[role].letter));
  return new Map(letters.map((letter) => [letter, standardRole(letter) ?? (free.shift() as Role)]));
}

/** The playable form of a rule file that is known to be sound; `defineVariant` checks one. */
export function compileVariant(file: RuleFile): Variant {
  const { board, notation, pawn } = file;
  const roles = assignRoles(file);
  const pieces: Record<Role, PieceKind> = { ...STANDARD_PIECES };
  for (const [letter, role] of roles) {
    const entry = file.pieces?.[letter];
    if (entry) pieces[role] = { letter, art: undefined, slides: [], leaps: [], ...entry };
  }
  const cellNamed = (name: string): Coordinates =>
    coordinatesIn(board).find((cell) => nameOfCell(notation, cell) === name) as Coordinates;

  return {
    id: file.id as VariantId,
    name: file.name,
    ref: file,
    key: JSON.stringify(file),
    ...board,
    size: Math.max(board.files, board.ranks, board.levels),
    notation,
    // The middle level is coloured like an ordinary chessboard.
    darkParity: (((board.levels - 1) >> 1) % 2) as 0 | 1,
    mirror: file.mirror,
    roles: LISTED_ROLES.filter((role) => [...roles.values()].includes(role)),
    pieces,
    pawnMoves: pawn.moves,
    pawnCaptures: pawn.captures,
    doubleStepRank: pawn.doubleStepRank === undefined ? undefined : pawn.doubleStepRank - 1,
    promotionLevels: pawn.promotionLevels.map((level) => level - 1),
    promotions: [...pawn.promotions].map((letter) => roles.get(letter) as Role),
    castlings: (file.castling ?? []).map((castling) => ({
      ...castling,
      king: cellNamed(castling.king),
      rook: cellNamed(castling.rook),
    })),
    harmlessArmies: [],
    start: file.start,
  };
}
