import { TriagonalError } from '../notation/error.ts';
import {
  BLACK,
  decodeRole,
  EMPTY,
  encodeRole,
  KING,
  makePiece,
  PAWN,
  type PieceCode,
  roleOf,
  type SideCode,
  sideOf,
  WHITE,
} from '../rules/piece.ts';
import type { Placement } from '../rules/placement.ts';
import { tablesOf } from '../rules/tables.ts';
import type { Variant } from '../rules/variant.ts';

/** The men of an ending other than the kings. */
export type Material = readonly PieceCode[];

export function swapSide(piece: PieceCode): PieceCode {
  return makePiece(sideOf(piece) ^ 1, roleOf(piece));
}

function armyOf(material: Material, side: SideCode): PieceCode[] {
  return material.filter((piece) => sideOf(piece) === side).sort((one, other) => other - one);
}

function rankOfArmy(material: Material, side: SideCode): number {
  return armyOf(material, side).reduce((rank, piece) => rank * KING + roleOf(piece), 0);
}

/** One table serves both colours: in it White has the more men, or else the higher roles. */
export function isSwapped(material: Material): boolean {
  return rankOfArmy(material, BLACK) > rankOfArmy(material, WHITE);
}

/** The material as its table has it. */
export function normalised(material: Material): Material {
  const men = isSwapped(material) ? material.map(swapSide) : material;
  return [...armyOf(men, WHITE), ...armyOf(men, BLACK)];
}

export function lettersOf({ pieces }: Variant, material: Material, side: SideCode): string {
  return armyOf(material, side)
    .map((piece) => pieces[decodeRole(roleOf(piece))].letter)
    .join('');
}

/** Such as `KQvKR`. */
export function nameOf(variant: Variant, material: Material): string {
  const men = normalised(material);
  return `K${lettersOf(variant, men, WHITE)}vK${lettersOf(variant, men, BLACK)}`;
}

/** Letters as in a position string: `Qr` is a white queen and a black rook. */
export function armyNamed(variant: Variant, letters: string): Material {
  return [...letters].map((letter) => {
    const capital = letter.toUpperCase();
    const role = variant.roles.find((known) => variant.pieces[known].letter === capital);
    if (role && role !== 'king')
      return makePiece(letter === capital ? WHITE : BLACK, encodeRole(role));
    throw new TriagonalError('invalid-argument', `"${letter}" is no man that can join a king`);
  });
}

export function materialOf({ tables, board }: Placement): Material {
  return tables.cells
    .map((cell) => board[cell])
    .filter((piece) => piece !== EMPTY && roleOf(piece) !== KING);
}

export function hasPawn(material: Material): boolean {
  return material.some((piece) => roleOf(piece) === PAWN);
}

/** What one capture or one promotion can leave. */
function successorsOf(variant: Variant, material: Material): Material[] {
  return material.flatMap((piece, index) => [
    material.toSpliced(index, 1),
    ...(roleOf(piece) === PAWN ? tablesOf(variant).promotions : []).map((role) =>
      material.with(index, makePiece(sideOf(piece), role)),
    ),
  ]);
}

/** Every ending that play can lead to, each after those that it leads to itself, and last this one. */
export function endingsFrom(variant: Variant, material: Material): Material[] {
  const found = new Map<string, Material>();
  const visit = (men: Material): void => {
    const name = nameOf(variant, men);
    if (found.has(name)) return;
    for (const successor of successorsOf(variant, men)) visit(successor);
    found.set(name, normalised(men));
  };
  visit(material);
  return [...found.values()];
}
