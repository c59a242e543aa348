import * as z from 'zod/mini';
import { cleanName } from './terms.ts';

type Frozen<Value> = Value extends object
  ? { readonly [Key in keyof Value]: Frozen<Value[Key]> }
  : Value;

/** What a schema describes, read-only throughout. */
export type Shape<Schema> = Frozen<z.infer<Schema>>;

export const count = z.int().check(z.gte(0));

export function between(least: number, most: number): z.ZodMiniInt {
  return z.int().check(z.gte(least), z.lte(most));
}

export function upTo(length: number): z.ZodMiniString<string> {
  return z.string().check(z.maxLength(length));
}

/** One line that a user has typed. It is cleaned before it is measured. */
export function line(most: number, least = 0): z.ZodMiniString<string> {
  return z.string().check(z.overwrite(cleanName), z.minLength(least), z.maxLength(most));
}

/** Nothing if it is not JSON, which every schema then refuses. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Without control characters, one of which PostgreSQL's text cannot hold. */
export function plain(length: number): z.ZodMiniString<string> {
  return upTo(length).check(z.regex(/^\P{Cc}*$/u));
}
