import type { Variant } from '../rules/variant.ts';
import { isVariantId, VARIANT_IDS, VARIANTS } from '../variants/built-in.ts';
import { excerpt, TriagonalError } from './error.ts';

export function parseVariant(id: string): Variant {
  if (isVariantId(id)) return VARIANTS[id];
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
