import type { Piece, Role } from '../../../rules/piece.ts';
import { ownName, type Variant } from '../../../rules/variant.ts';
import { commonText } from '../../kit/i18n/texts/en.ts';

/** As a heading or a label: with a capital, and translated unless a rule file named the piece. */
export function roleName(variant: Variant, role: Role): string {
  const own = ownName(variant, role);
  return own ? own.charAt(0).toUpperCase() + own.slice(1) : commonText(`role.${role}`);
}

/** Such as "white rook". A rule file's own name has no gender, so its colour goes in brackets. */
export function pieceName(variant: Variant, { side, role }: Piece): string {
  const own = ownName(variant, role);
  return own ? `${own} (${commonText(`side.${side}`)})` : commonText(`piece.${side}.${role}`);
}
