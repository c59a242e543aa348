import type * as z from 'zod/mini';
import { type Hello, helloSchema } from '../../../protocol/messages.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { parseJson } from '../../../protocol/schema.ts';
import { PROTOCOL_VERSION } from '../../../protocol/version.ts';
import type { Client } from '../client.ts';
import { check } from '../input.ts';
import type { RequestHandler } from '../subject.ts';

export interface Request {
  readonly type: 'request';
  readonly id: number;
  answer(client: Client): ReturnType<RequestHandler['answer']>;
}

export interface Incoming {
  /** The request's number, if one can be made out, so that even a bad request gets its answer. */
  readonly id: number | undefined;
  readonly message: Hello | { readonly type: 'ping' } | Request | Refusal;
}

/** Reads the platform's own messages, and the requests that the subjects answer. */
export function messageReader(handlers: readonly RequestHandler[]): (text: string) => Incoming {
  const byType = new Map<unknown, { schema: z.ZodMiniType; handler: RequestHandler }>();
  for (const handler of handlers)
    for (const schema of handler.options)
      byType.set(schema.shape.type.def.values[0], { schema, handler });

  function read(raw: Record<string, unknown>, id: number | undefined): Incoming['message'] {
    if (raw.type === 'ping') return { type: 'ping' };
    if (raw.type === 'hello') {
      // Checked before the schema, since another version's hello may have another shape.
      if (raw.version === PROTOCOL_VERSION) return check(helloSchema, raw);
      return new Refusal('wrong-version', `version ${PROTOCOL_VERSION}`);
    }
    const route = byType.get(raw.type);
    if (!route) return new Refusal('bad-message', 'type: there is no such request');
    if (id === undefined) return new Refusal('bad-message', 'id: a request needs a number');
    const request = check(route.schema, raw);
    if (request instanceof Refusal) return request;
    return {
      type: 'request',
      id,
      answer: (client) => route.handler.answer(request as never, client),
    };
  }

  return (text) => {
    const raw: Record<string, unknown> = Object(parseJson(text));
    const id = Number.isSafeInteger(raw.id) && Number(raw.id) >= 0 ? Number(raw.id) : undefined;
    return { id, message: read(raw, id) };
  };
}
