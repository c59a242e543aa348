import type { Readable } from 'node:stream';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import {
  type AnswerOf,
  type CheckedInputOf,
  type FileRoute,
  ROUTES,
  type Route,
  type RouteWith,
} from '../../../protocol/api.ts';
import { Refusal, type RefusalCode } from '../../../protocol/refusal.ts';
import type { RouteDefinition } from '../../../protocol/route.ts';
import { INFO_PATH, SOCKET_PATH } from '../../../protocol/version.ts';
import type { Principal } from '../client.ts';
import { check } from '../input.ts';
import type { Platform } from '../platform.ts';
import { addressOf, admit } from './caller.ts';

const BODY_BYTES = 64 * 1024;
/** A club that browses the archive from behind one router must still be able to connect. */
const COUNTED_APART = [`/${INFO_PATH}`, `/${SOCKET_PATH}`];

const STATUS_OF_REFUSAL: Partial<Record<RefusalCode, number>> = {
  'signed-out': 401,
  'account-needed': 401,
  'wrong-password': 401,
  'wrong-code': 401,
  'account-closed': 403,
  'not-yours': 403,
  removed: 403,
  blocked: 403,
  'invitation-needed': 403,
  'is-admin': 403,
  'no-such-line': 404,
  'no-such-player': 404,
  'no-such-tournament': 404,
  'too-many-attempts': 429,
  'no-such-game': 404,
  'not-a-player': 403,
  'not-allowed': 403,
  'too-fast': 429,
  'server-error': 500,
  'server-busy': 503,
  unavailable: 503,
};

export interface Caller {
  /** On a route for `anyone`, a guest who holds nothing. */
  readonly principal: Principal;
  /** What limits for an address count by. */
  readonly address: string;
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
}

export interface FileAnswer {
  readonly name: string;
  readonly body: string | Readable;
}

type Returned<R extends Route> = R extends FileRoute
  ? FileAnswer
  : R extends RouteWith<{ answer: object }>
    ? AnswerOf<R>
    : unknown;

/** Handlers, each called once its caller and input have passed. A thrown `Refusal` is the answer. */
export type Routes = {
  readonly [R in Route]?: (input: CheckedInputOf<R>, caller: Caller) => Promise<Returned<R>>;
};
type AnyHandler = (input: object, caller: Caller) => Promise<unknown>;

function inputOf(
  { method, query, body, params }: FastifyRequest,
  { input }: RouteDefinition,
): object {
  // PostgreSQL's text cannot hold that character, and no id has it.
  if (Object.values(Object(params)).join().includes('\0')) throw new Refusal('bad-message', 'path');
  const given = {
    ...Object(method === 'GET' || method === 'HEAD' ? query : body),
    ...Object(params),
  };
  const data = input && check(input, given);
  if (data instanceof Refusal) throw data;
  return { ...Object(params), ...data };
}

/** Counts each request against its address, and answers a `Refusal` with its status. */
export function guard(api: FastifyInstance, platform: Platform): void {
  api.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    const { url = '' } = request.routeOptions;
    const pool = COUNTED_APART.includes(url) ? url : '';
    await platform.limiter.count('requests', `${addressOf(request)} ${pool}`);
  });
  api.setErrorHandler((error: FastifyError, _request, reply) => {
    // Fastify's own, such as for a body that is too large.
    const isOwn = error.statusCode !== undefined && error.statusCode < 500;
    const { code, message } = isOwn
      ? new Refusal('bad-message', error.message)
      : platform.report(error);
    return reply
      .code((isOwn ? error.statusCode : STATUS_OF_REFUSAL[code]) ?? 400)
      .send({ code, message });
  });
}

export function addRoutes(api: FastifyInstance, platform: Platform): void {
  const handlers = Object.assign({}, ...platform.subjects.map(({ routes }) => routes));
  for (const [route, definition] of Object.entries<RouteDefinition>(ROUTES)) {
    const handle: AnyHandler | undefined = handlers[route];
    if (!handle) throw new Error(`No subject answers ${route}`);
    const [method, path] = route.split(' ');
    api.route({
      method,
      url: `/api/${path}`,
      bodyLimit: definition.mostBytes ?? BODY_BYTES,
      async handler(request, reply) {
        const principal = await admit(platform, request, definition.who);
        const caller = { principal, address: addressOf(request), request, reply };
        const answer = await handle(inputOf(request, definition), caller);
        if (typeof definition.answer !== 'string') return definition.answer ? answer : {};
        const { name, body } = answer as FileAnswer;
        return reply
          .type(`${definition.answer}; charset=utf-8`)
          .header('content-disposition', `attachment; filename="${name}"`)
          .send(body);
      },
    });
  }
}
