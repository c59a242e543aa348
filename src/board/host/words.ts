import type { TriagonalError } from '../../notation/error.ts';
import type { Piece, Role, Side } from '../../rules/piece.ts';
import { ownName, type Variant } from '../../rules/variant.ts';
import type en from '../texts/en.ts';
import type { TextKey, TextValues } from '../texts/phrasebook.ts';

/** The texts of one language, as a host hands them to the board. */
export interface Texts {
  readonly language: 'en' | 'de';
  /** One of the board's own, from its `texts` folder. */
  readonly t: (key: TextKey<typeof en>, values?: TextValues) => string;
  readonly name: (key: `side.${Side}` | `role.${Role}` | `piece.${Side}.${Role}`) => string;
  readonly error: (error: TriagonalError, variant: Variant) => string;
}

/** Those texts for one rule set, which may have pieces of its own. */
export interface Words extends Pick<Texts, 'language' | 't'> {
  readonly variant: Variant;
  readonly side: (side: Side) => string;
  readonly role: (role: Role) => string;
  readonly roleInSentence: (role: Role) => string;
  readonly piece: (piece: Piece) => string;
  readonly error: (error: TriagonalError) => string;
}

export function wordsFor({ language, t, name, error }: Texts, variant: Variant): Words {
  const role = (it: Role): string => ownName(variant, it) ?? name(`role.${it}`);
  return {
    language,
    t,
    variant,
    role,
    side: (side) => name(`side.${side}`),
    // German nouns keep their capital.
    roleInSentence: (it) => (language === 'de' ? role(it) : role(it).toLowerCase()),
    piece: (piece) => {
      const own = ownName(variant, piece.role);
      // A new piece's gender is unknown, so no adjective can agree with it.
      return own
        ? `${own} (${name(`side.${piece.side}`)})`
        : name(`piece.${piece.side}.${piece.role}`);
    },
    error: (it) => error(it, variant),
  };
}
