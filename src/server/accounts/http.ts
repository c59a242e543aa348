import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type * as z from 'zod/mini';
import { excerpt } from '../../notation/error.ts';
import { GUEST_HEADER } from '../../protocol/club/terms.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { SECRET_PATTERN, TERMS } from '../../protocol/terms.ts';
import type { Platform } from '../platform/platform.ts';
import type { Credentials, Principal } from '../platform/principal.ts';

/** They travel in headers, not cookies, so another site's page cannot make a browser send them. */
export function credentialsOf({ headers }: FastifyRequest): Credentials {
  const secrets = headers[GUEST_HEADER]?.toString().split(/ *, */) ?? [];
  const [secret, ...formerSecrets] = secrets;
  if (!secrets.every((each) => SECRET_PATTERN.test(each)))
    throw new Refusal('bad-message', `${GUEST_HEADER}: 32 characters of base64url`);
  if (formerSecrets.length > TERMS.formerGuests)
    throw new Refusal('bad-message', `${GUEST_HEADER}: up to ${TERMS.formerGuests} former secrets`);
  return { secret, formerSecrets, token: headers.authorization?.replace(/^Bearer +/i, '') };
}

/** Whoever asks, who may be nobody in particular. */
export function visitorOf(platform: Platform, request: FastifyRequest): Promise<Principal> {
  return platform.identify(credentialsOf(request));
}

/** Whoever asks for something that they must be able to come back to. */
export function callerOf(platform: Platform, request: FastifyRequest): Promise<Principal> {
  const credentials = credentialsOf(request);
  if (credentials.secret === undefined && credentials.token === undefined)
    throw new Refusal('bad-message', `give the header ${GUEST_HEADER} or authorization`);
  return platform.identify(credentials);
}

export function addressOf({ ip }: FastifyRequest): string {
  return normalizeIP(ip);
}

export function read<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
): z.infer<Schema> {
  const parsed = schema.safeParse(input ?? {});
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Refusal('bad-message', `${path.join('.') || 'body'}: ${excerpt(message)}`);
}

export function sendFile(reply: FastifyReply, name: string, type: string, body: unknown): unknown {
  return reply
    .type(`${type}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="${name}"`)
    .send(body);
}
