import { parseLinkQuery, writePositionQuery } from '../../../game/link.ts';
import type { Variant } from '../../../rules/variant.ts';

/** The query that carries a rule set to another screen or another browser. */
export function rulesQuery(variant: Variant): string {
  return writePositionQuery(variant, variant.start);
}

/** Throws if the link is damaged. */
export function parseRulesQuery(query: string): Variant {
  return parseLinkQuery(query).rules;
}
