import type { Piece } from '../../../rules/piece.ts';
import { isBuiltIn, type Variant } from '../../../rules/variant.ts';
import { roleName } from '../../shared/rule-sets/piece-name.ts';
import { startingCells } from '../../shared/teaching/movement.ts';
import { isRole, type PageId } from '../../shared/teaching/pages.ts';
import { text } from './texts/en.ts';

export function pageName(variant: Variant, page: PageId): string {
  if (isRole(page)) return roleName(variant, page);
  return page === 'material' && !isBuiltIn(variant) ? text('page.values') : text(`page.${page}`);
}

/** A list of cells, or for the whole rows of pawns in a built-in rule set their span. */
export function startingCellsInWords(variant: Variant, piece: Piece): string {
  const cells = startingCells(variant, piece);
  if (piece.role !== 'pawn' || !isBuiltIn(variant)) return cells.join(', ') || '–';
  return text('pawnRows', { number: cells.length, first: cells[0], last: cells.at(-1) });
}
