import * as z from 'zod/mini';
import { excerpt } from '../../notation/error.ts';
import { Refusal } from '../../protocol/refusal.ts';

// The small build of zod, which the app needs, words no errors until it is given a language.
z.config(z.locales.en());

/** What a client has sent, or the refusal that names the first thing wrong with it. */
export function check<Value>(schema: z.ZodMiniType<Value>, raw: unknown): Value | Refusal {
  const { data, error } = schema.safeParse(raw);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  return new Refusal('bad-message', `${path.join('.') || 'body'}: ${excerpt(message)}`);
}
