import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import websocket from '@fastify/websocket';
import type { FastifyError, FastifyInstance } from 'fastify';
import { isLoopbackHost } from '../../../protocol/loopback.ts';
import type { RefusalCode } from '../../../protocol/refusal.ts';
import { MINUTE_MS, SECOND_MS } from '../../../protocol/terms.ts';
import { INFO_PATH, PROTOCOL_VERSION, SOCKET_PATH } from '../../../protocol/version.ts';
import type { Platform } from '../platform.ts';
import { Gateway } from '../sockets/gateway.ts';
import { isAllowedOrigin } from './origin.ts';

const STATUS_OF_REFUSAL: Partial<Record<RefusalCode, number>> = {
  'signed-out': 401,
  'account-needed': 401,
  'wrong-password': 401,
  'wrong-code': 401,
  'account-closed': 403,
  'not-yours': 403,
  removed: 403,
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

async function addSubjectRoutes(api: FastifyInstance, platform: Platform): Promise<void> {
  const rateLimit = { max: platform.limits.requestsPerMinute, timeWindow: MINUTE_MS };
  api.addHook('onRequest', api.rateLimit(rateLimit));
  api.addHook(
    'onRequest',
    async (_request, reply) => void reply.header('cache-control', 'no-store'),
  );
  api.setErrorHandler((error: FastifyError, _request, reply) => {
    // Fastify's own, such as for a body that is too large.
    if (error.statusCode !== undefined && error.statusCode < 500) throw error;
    const { code, message } = platform.report(error);
    return reply.code(STATUS_OF_REFUSAL[code] ?? 400).send({ code, message });
  });
  for (const subject of platform.subjects) await subject.routes?.(api);
}

/** The socket, the two plain requests that describe the server, and the subjects' routes. */
export async function addApi(
  app: FastifyInstance,
  platform: Platform,
  ownNetworkUrl: () => string | undefined,
): Promise<void> {
  const { limits, publicUrl } = platform;
  const gateway = new Gateway(platform);
  platform.subjects.push(gateway);
  const socketOptions = {
    maxPayload: limits.messageBytes,
    autoPong: false,
    closeTimeout: 2 * SECOND_MS,
  };
  // On a bad frame ws has already begun to close with the right code, such as 1009 for size.
  const noteFailure = (error: Error): void =>
    app.log.debug({ cause: error.message }, 'A socket failed');
  await app.register(rateLimit, { global: false });
  await app.register(websocket, {
    options: socketOptions,
    preClose: () => gateway.shutDown(),
    errorHandler: noteFailure,
  });
  const config = { rateLimit: { max: limits.requestsPerMinute, timeWindow: MINUTE_MS } };

  await app.register((api) => addSubjectRoutes(api, platform));

  app.get('/healthz', (_request, reply) => {
    const healthy = platform.failure === undefined;
    reply.code(healthy ? 200 : 503).header('cache-control', 'no-store');
    const figures = platform.subjects.map((subject) => subject.health?.());
    return Object.assign({ status: healthy ? 'ok' : 'database-unavailable' }, ...figures);
  });

  app.get(`/${INFO_PATH}`, { config }, (_request, reply) => {
    reply.header('cache-control', 'no-store');
    return { protocol: PROTOCOL_VERSION };
  });

  app.get(
    `/${SOCKET_PATH}`,
    {
      websocket: true,
      config,
      preValidation: async ({ headers: { origin }, host, log }, reply) => {
        if (isAllowedOrigin(origin, host, publicUrl)) return;
        const message = 'This origin may not open the socket. Behind a proxy, set --public-url.';
        log.warn({ origin, host }, message);
        await reply.code(403).send({ message });
      },
      // An upgraded socket needs no HTTP response, and would keep this one in memory.
      preHandler: async ({ ws, raw }, reply) => {
        if (ws) reply.raw.detachSocket(raw.socket);
      },
    },
    (socket, { ip, raw }) => {
      // Only someone at this computer needs to be told its address on the network.
      const networkUrl = isLoopbackHost(ip) && !publicUrl ? ownNetworkUrl() : undefined;
      // The plugin's own listener would keep the request and its reply for as long as the socket lives.
      socket.removeAllListeners('error').on('error', noteFailure);
      gateway.accept(socket, raw.socket, normalizeIP(ip), { publicUrl, networkUrl });
    },
  );
}
