import { looksLikeMen, readMen } from '../../../game/men.ts';
import { TriagonalError } from '../../../notation/error.ts';
import { SIDES } from '../../../rules/piece.ts';
import type { VariantId, VariantLike } from '../../../rules/variant.ts';
import { VARIANT_IDS, VARIANTS } from '../../../variants/built-in.ts';

const PLACEMENT_START = /^[a-z\d]+(?:\/[a-z\d]+)+(?:\|| [wb] )/i;
const WRAPPING = /^(?:\[?FEN:?\s*)?["'“”„`]*|["'“”`\]]*$/gi;
const BREAK_IN_PLACEMENT = /\s*([/|])\s*/g;

/** On the first of the boards that has all of the list's pieces and cells. */
function fenOfMen(text: string, variants: readonly VariantLike[]): string | undefined {
  for (const variant of looksLikeMen(text) ? variants : []) {
    try {
      // A list need not say who is to move, and a side in check has to.
      const [white, black] = SIDES.map((turn) => readMen(variant, text, turn));
      return (white.error() && !black.error() ? black : white).fen();
    } catch (error) {
      if (!(error instanceof TriagonalError)) throw error;
    }
  }
  return undefined;
}

/** A pasted list of men or position string, as one without quotes or line breaks and with all its fields. */
export function tidyPositionText(text: string, variant?: VariantLike): string {
  const listed = fenOfMen(text, variant ? [variant] : VARIANT_IDS);
  if (listed) return listed;
  const fields = text.trim().replace(WRAPPING, '').replace(BREAK_IN_PLACEMENT, '$1').split(/\s+/);
  return [...fields, ...['w', '-', '-'].slice(fields.length - 1)].join(' ');
}

export function looksLikeFen(tidied: string): boolean {
  return PLACEMENT_START.test(tidied);
}

/** The rule sets whose board a position string fits, the likeliest first. */
export function variantsFitting(fen: string): VariantId[] {
  const [placement] = fen.split(' ');
  const levels = placement.split('|').length;
  const startsLike = (id: VariantId): number => Number(VARIANTS[id].start.startsWith(placement));
  return VARIANT_IDS.filter((id) => VARIANTS[id].size === levels).sort(
    (a, b) => startsLike(b) - startsLike(a),
  );
}
