import { looksLikeMen, readMen } from '../../../game/men.ts';
import { TriagonalError } from '../../../notation/error.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { VARIANT_IDS, VARIANTS } from '../../../variants/built-in.ts';

const PLACEMENT_START = /^[a-z\d]+(?:\/[a-z\d]+)+\|/i;
const WRAPPING = /^(?:\[?FEN:?\s*)?["'“”„`]*|["'“”`\]]*$/gi;
const BREAK_IN_PLACEMENT = /\s*([/|])\s*/g;

/** On the first built-in board that has all of the list's pieces and cells. */
function fenOfMen(text: string): string | undefined {
  for (const id of looksLikeMen(text) ? VARIANT_IDS : []) {
    try {
      return readMen(id, text).fen();
    } catch (error) {
      if (!(error instanceof TriagonalError)) throw error;
    }
  }
  return undefined;
}

/** A pasted list of men or position string, as one without quotes or line breaks and with all its fields. */
export function tidyPositionText(text: string): string {
  const listed = fenOfMen(text);
  if (listed) return listed;
  const fields = text.trim().replace(WRAPPING, '').replace(BREAK_IN_PLACEMENT, '$1').split(/\s+/);
  return [...fields, ...['w', '-', '-'].slice(fields.length - 1)].join(' ');
}

export function looksLikePosition(text: string): boolean {
  return PLACEMENT_START.test(tidyPositionText(text));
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
