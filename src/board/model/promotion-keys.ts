import { germanLetter } from '../../notation/german-letters.ts';
import type { Role } from '../../rules/piece.ts';
import { ownName, type Variant } from '../../rules/variant.ts';

export interface PromotionKey {
  readonly role: Role;
  /** The first is the one to show. */
  readonly accepted: readonly string[];
}

/** In German D is the Dame, so the duke goes by H, for Herzog. */
function letterInGerman(variant: Variant, role: Role): string {
  const { letter } = variant.pieces[role];
  if (ownName(variant, role)) return letter;
  return role === 'duke' ? 'H' : germanLetter(letter);
}

/** The keys that pick each promotion. A piece's own letter works too, unless another took it. */
export function promotionKeys(variant: Variant, german: boolean): PromotionKey[] {
  const own = variant.promotions.map((role) => variant.pieces[role].letter);
  const translated = variant.promotions.map((role) => letterInGerman(variant, role));
  const shown = german && new Set(translated).size === own.length ? translated : own;
  return variant.promotions.map((role, at) => ({
    role,
    accepted: shown.includes(own[at]) ? [shown[at]] : [shown[at], own[at]],
  }));
}
