import { defineFromBytes } from '../notation/rule-file/bytes.ts';
import { defineVariant as defineFromJson } from '../notation/rule-file/define.ts';
import type { Variant } from '../rules/variant.ts';

/**
 * The rule set that a rule file describes, from its bytes, its text or its parsed JSON. The value is
 * taken wherever a rule set's id is. A bad file throws `invalid-rules`, naming the field and the cause.
 */
export function defineVariant(json: unknown): Variant {
  return json instanceof Uint8Array ? defineFromBytes(json) : defineFromJson(json);
}
