import { ROLES, type Role } from '../../../rules/piece.ts';
import { isBuiltIn, type Variant } from '../../../rules/variant.ts';
import { rulesQuery } from '../rule-sets/rules-link.ts';

export type Article =
  | 'board'
  | 'setup'
  | 'promotion'
  | 'castling'
  | 'en-passant'
  | 'endings'
  | 'material'
  | 'differences';

export type PageId = Article | Role;

export interface Chapter {
  readonly id: 'basics' | 'pieces' | 'specialMoves' | 'more';
  readonly pages: readonly PageId[];
}

export function isRole(page: PageId): page is Role {
  return ROLES.includes(page as Role);
}

export function chaptersOf(variant: Variant): Chapter[] {
  const specialMoves: Article[] = ['promotion'];
  if (variant.castlings.length > 0) specialMoves.push('castling');
  if (variant.doubleStepRank !== undefined) specialMoves.push('en-passant');
  return [
    { id: 'basics', pages: ['board', 'setup'] },
    { id: 'pieces', pages: variant.roles },
    { id: 'specialMoves', pages: specialMoves },
    {
      id: 'more',
      pages: ['endings', 'material', ...(isBuiltIn(variant) ? ['differences' as const] : [])],
    },
  ];
}

export function pagesOf(variant: Variant): PageId[] {
  return chaptersOf(variant).flatMap(({ pages }) => pages);
}

/** A rule set from a file travels in the query. */
export function pagePath(variant: Variant, page: PageId): string {
  return `/handbook/${variant.id}/${page}${isBuiltIn(variant) ? '' : `?${rulesQuery(variant)}`}`;
}
