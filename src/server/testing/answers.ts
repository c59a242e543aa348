import { subscribe } from 'node:diagnostics_channel';
import { isDeepStrictEqual } from 'node:util';
import type { FastifyInstance } from 'fastify';
import * as z from 'zod/mini';
import { ROUTES } from '../../protocol/api.ts';

/** Stricter than a client: a field that the schema lacks may be one that should not be sent. */
export function holdTo(schema: z.ZodMiniType, data: unknown, what: string): void {
  const parsed = schema.safeParse(data);
  if (parsed.success && isDeepStrictEqual(parsed.data, data)) return;
  throw new Error(`${what} does not fit its schema: ${parsed.error ?? ''} ${JSON.stringify(data)}`);
}

/** Holds every JSON answer of the servers in this process to its route's schema. */
export function holdAnswers(onMisfit: (error: unknown) => void): void {
  subscribe('fastify.initialization', (message) =>
    (message as { fastify: FastifyInstance }).fastify.addHook(
      'onSend',
      ({ method, routeOptions }, { statusCode }, payload, done) => {
        const route = `${method} ${routeOptions.url?.replace('/api/', '')}`;
        const schema = route in ROUTES && (Object(ROUTES)[route].answer ?? z.object({}));
        try {
          if (statusCode === 200 && typeof schema === 'object')
            holdTo(schema, JSON.parse(`${payload}`), route);
        } catch (error) {
          onMisfit(error);
        }
        done();
      },
    ),
  );
}
