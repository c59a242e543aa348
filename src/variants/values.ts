import { reaches } from '../rules/attacks.ts';
import { encodeRole, type Role } from '../rules/piece.ts';
import { tablesOf } from '../rules/tables.ts';
import type { Variant } from '../rules/variant.ts';
import { definitionOf, factsOf } from './built-in.ts';

function derivedValue(variant: Variant, role: Role): number {
  const tables = tablesOf(variant);
  const { cells } = tables;
  const code = encodeRole(role);
  let moves = 0;
  for (const from of cells) for (const to of cells) if (reaches(tables, code, from, to)) moves++;
  return 1 + Math.round(moves / cells.length / 2.5) / 2;
}

/** In pawns. The king, which is never won, is worth nothing. */
export function pieceValue(variant: Variant, role: Role): number {
  if (role === 'king') return 0;
  if (role === 'pawn') return 1;
  return (
    factsOf(variant)?.values[role] ??
    definitionOf(variant).values?.[variant.pieces[role].letter] ??
    derivedValue(variant, role)
  );
}
