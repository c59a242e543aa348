import type { Variant, VariantLike } from '../rules/variant.ts';
import { isVariantId, VARIANT_IDS, VARIANTS } from '../variants/built-in.ts';
import { rememberVariant } from '../variants/remembered.ts';
import { excerpt, TriagonalError } from './error.ts';

/** The rule set that an id or a value means, also a value that was copied to a worker. */
export function parseVariant(like: VariantLike | string): Variant {
  const isValue =
    typeof like === 'object' && typeof like?.key === 'string' && Array.isArray(like.roles);
  const id = isValue ? like.key : like;
  if (isVariantId(id)) return VARIANTS[id];
  if (isValue) return rememberVariant(like.key, () => like);
  if (typeof like === 'object' && like !== null)
    throw new TriagonalError('invalid-argument', 'A rule file must go through defineVariant first');
  const input = excerpt(id);
  throw new TriagonalError(
    'unknown-variant',
    `Unknown variant "${input}": choose ${VARIANT_IDS.join(', ')}`,
    {
      input,
      candidates: VARIANT_IDS,
    },
  );
}
