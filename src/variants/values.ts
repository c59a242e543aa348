import { CELL_SPAN, type Cell, NO_CELL } from '../rules/cell.ts';
import { DIRECTIONS } from '../rules/geometry.ts';
import { EMPTY, encodeRole, type Role, WHITE } from '../rules/piece.ts';
import { type Tables, tablesOf } from '../rules/tables.ts';
import type { Variant } from '../rules/variant.ts';
import { definitionOf, factsOf } from './built-in.ts';

/** What a piece can be worth, in pawns. */
export const MIN_VALUE = 0.1;
export const MAX_VALUE = 30;

// Chosen so that the formula comes near the learned values of the built-in rule sets and the usual
// ones of flat chess. See docs/developing/engine.md.
const CHANCE_OF_EMPTY = 0.75;
const PAWN_MOVE_WORTH = 0.72;
const SCALE = 0.86;
/** A piece is worth more than two that have half its moves each. */
const CONCENTRATION = 1.12;

function expectedMoves(tables: Tables, role: Role, from: Cell): number {
  const { emptyBoard, slides, leapStarts, leapTargets, pawns } = tables;
  const countOnBoard = (steps: Iterable<number>): number =>
    [...steps].filter((step) => emptyBoard[from + step] === EMPTY).length;
  if (role === 'king') return countOnBoard(DIRECTIONS);
  if (role === 'pawn') return countOnBoard([...pawns[WHITE].moves, ...pawns[WHITE].captures]);

  const code = encodeRole(role);
  const chances = new Map<Cell, number>();
  DIRECTIONS.forEach((step, direction) => {
    if ((slides[code] & (1 << direction)) === 0) return;
    for (let to = from + step, chance = 1; emptyBoard[to] === EMPTY; to += step) {
      chances.set(to, chance);
      chance *= CHANCE_OF_EMPTY;
    }
  });
  for (let leap = leapStarts[code * CELL_SPAN + from]; leapTargets[leap] !== NO_CELL; leap++)
    chances.set(leapTargets[leap], 1);
  return [...chances.values()].reduce((sum, chance) => sum + chance, 0);
}

const mobilities = new WeakMap<Variant, Partial<Record<Role, number>>>();

/** How many cells a piece reaches from an average cell, when a quarter of the board is taken. */
export function mobilityOf(variant: Variant, role: Role): number {
  const known = mobilities.get(variant) ?? {};
  mobilities.set(variant, known);
  const tables = tablesOf(variant);
  known[role] ??=
    tables.cells.reduce((sum, from) => sum + expectedMoves(tables, role, from), 0) /
    tables.cells.length;
  return known[role];
}

/** In pawns, from mobility alone. */
export function derivedValue(variant: Variant, role: Role): number {
  const pawn = Math.max(1, PAWN_MOVE_WORTH * mobilityOf(variant, 'pawn'));
  const value = SCALE * (mobilityOf(variant, role) / pawn) ** CONCENTRATION;
  return Math.min(MAX_VALUE, Math.max(0.5, Math.round(2 * value) / 2));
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
