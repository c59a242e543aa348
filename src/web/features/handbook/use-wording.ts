import type { Piece } from '../../../rules/piece.ts';
import type { Variant } from '../../../rules/variant.ts';
import { useCommonText } from '../../kit/i18n/texts/index.ts';
import { isRole, type PageId } from '../../shared/teaching/pages.ts';
import { startingCells } from './pieces/movement.ts';
import { useText } from './texts/index.ts';

export function usePageName(): (page: PageId) => string {
  const t = useText();
  const common = useCommonText();
  return (page) => (isRole(page) ? common(`role.${page}`) : t(`page.${page}`));
}

/** Where a piece starts: a list of cells, or for pawns their span. */
export function useStartingCells(variant: Variant): (piece: Piece) => string {
  const t = useText();
  return (piece) => {
    const cells = startingCells(variant, piece);
    if (piece.role !== 'pawn') return cells.join(', ');
    return t('pawnRows', { number: cells.length, first: cells[0], last: cells.at(-1) });
  };
}
