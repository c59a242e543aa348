import type { Variant, VariantRef } from '../../rules/variant.ts';
import { compileVariant } from '../../variants/compile.ts';
import { rememberVariant } from '../../variants/remembered.ts';
import { excerpt, TriagonalError } from '../error.ts';
import { parseVariant } from '../variant-id.ts';
import { checkFile, checkVariant } from './consistency.ts';
import { refuse } from './fields.ts';
import { readShape } from './shape.ts';

/** In characters. The largest definition, generously laid out, takes less than half of it. */
export const MAX_RULE_FILE_LENGTH = 32_000;

function parseJson(text: string): unknown {
  if (text.length > MAX_RULE_FILE_LENGTH)
    refuse('', 'too-long', `is longer than ${MAX_RULE_FILE_LENGTH} characters`, {
      limit: MAX_RULE_FILE_LENGTH,
    });
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    const message = (error as SyntaxError).message.replace(/\p{Cc}+/gu, ' ');
    throw new TriagonalError('invalid-rules', `Invalid rule file: it is not JSON (${message})`, {
      reason: 'not-json',
      field: '',
      input: excerpt(text),
    });
  }
}

/** From a rule file's text or parsed JSON. A bad file throws `invalid-rules`. */
export function defineVariant(json: unknown): Variant {
  const file = readShape(typeof json === 'string' ? parseJson(json) : json);
  return rememberVariant(JSON.stringify(file), () => {
    checkFile(file);
    const variant = compileVariant(file);
    checkVariant(variant);
    return variant;
  });
}

/** The rule set of a stored or received `variant.ref`, which is checked like any file. */
export function resolveVariant(ref: unknown): Variant {
  return typeof ref === 'string' ? parseVariant(ref) : defineVariant(ref);
}

export function isVariantRef(ref: unknown): ref is VariantRef {
  try {
    resolveVariant(ref);
    return true;
  } catch (error) {
    if (error instanceof TriagonalError) return false;
    throw error;
  }
}
