import type { Variant } from '../rules/variant.ts';

/** Each comes to about a third of a megabyte, with its tables. */
export const MAX_REMEMBERED_VARIANTS = 64;

const byKey = new Map<string, Variant>();

/** One value for equal definitions, so that they share tables. The least recently used is dropped. */
export function rememberVariant(key: string, create: () => Variant): Variant {
  const variant = byKey.get(key) ?? create();
  byKey.delete(key);
  byKey.set(key, variant);
  const [oldest] = byKey.keys();
  if (byKey.size > MAX_REMEMBERED_VARIANTS) byKey.delete(oldest);
  return variant;
}
