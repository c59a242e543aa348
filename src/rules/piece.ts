export const SIDES = ['white', 'black'] as const;
export type Side = (typeof SIDES)[number];

export const ROLES = [
  'pawn',
  'knight',
  'bishop',
  'rook',
  'unicorn',
  'duke',
  'queen',
  'king',
] as const;
export type Role = (typeof ROLES)[number];

export interface Piece {
  readonly side: Side;
  readonly role: Role;
}

export function opposite(side: Side): Side {
  return side === 'white' ? 'black' : 'white';
}

/** An index into `SIDES`; `side ^ 1` is the opponent. */
export type SideCode = number;
export const WHITE = 0;
export const BLACK = 1;

/** One more than an index into `ROLES`, so that 0 is no role. */
export type RoleCode = number;
export const PAWN = 1;
export const KNIGHT = 2;
export const BISHOP = 3;
export const ROOK = 4;
export const UNICORN = 5;
export const DUKE = 6;
export const QUEEN = 7;
export const KING = 8;
export const ROLE_SPAN = 9;

/** What a cell holds: a role code plus the bit of its side. */
export type PieceCode = number;
export const EMPTY = 0;
/** The border has both sides' bits, so "not ours" is the only test that a target needs. */
export const BORDER = 48;
export const PIECE_SPAN = 49;

export function sideBit(side: SideCode): number {
  return 16 << side;
}

export function makePiece(side: SideCode, role: RoleCode): PieceCode {
  return (16 << side) | role;
}

export function roleOf(piece: PieceCode): RoleCode {
  return piece & 15;
}

export function sideOf(piece: PieceCode): SideCode {
  return piece >> 5;
}

export function encodeSide(side: Side): SideCode {
  return side === 'white' ? WHITE : BLACK;
}

export function encodeRole(role: Role): RoleCode {
  return ROLES.indexOf(role) + 1;
}

export function decodeRole(role: RoleCode): Role {
  return ROLES[role - 1];
}

export function encodePiece({ side, role }: Piece): PieceCode {
  return makePiece(encodeSide(side), encodeRole(role));
}

export function decodePiece(piece: PieceCode): Piece {
  return { side: SIDES[sideOf(piece)], role: decodeRole(roleOf(piece)) };
}
