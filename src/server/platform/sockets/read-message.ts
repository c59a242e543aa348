import { config, locales } from 'zod/mini';
import { excerpt } from '../../../notation/error.ts';
import { type ClientMessage, clientMessageSchema } from '../../../protocol/messages.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { PROTOCOL_VERSION } from '../../../protocol/version.ts';

// The small build of zod, which the app needs, words no errors until it is given a language.
config(locales.en());

export interface Incoming {
  /** The request's number, if one can be made out, so that even a bad request gets its answer. */
  readonly id: number | undefined;
  readonly message: ClientMessage | Refusal;
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

export function readMessage(text: string): Incoming {
  const raw = parseObject(text);
  const id = Number.isSafeInteger(raw.id) && Number(raw.id) >= 0 ? Number(raw.id) : undefined;
  // Checked before the schema, since another version's hello may have another shape.
  if (raw.type === 'hello' && raw.version !== PROTOCOL_VERSION)
    return { id, message: new Refusal('wrong-version', `version ${PROTOCOL_VERSION}`) };
  const { data, error } = clientMessageSchema.safeParse(raw);
  if (data) return { id, message: data };
  const [{ path, message }] = error.issues;
  return { id, message: new Refusal('bad-message', `${path.join('.')}: ${excerpt(message)}`) };
}
