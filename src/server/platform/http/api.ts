import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { isLoopbackHost } from '../../../protocol/loopback.ts';
import { MINUTE_MS, SECOND_MS } from '../../../protocol/terms.ts';
import { INFO_PATH, PROTOCOL_VERSION, SOCKET_PATH } from '../../../protocol/version.ts';
import type { Hub } from '../../games/hub.ts';
import { Gateway } from '../sockets/gateway.ts';
import { isAllowedOrigin } from './origin.ts';

export interface ApiOptions {
  readonly hub: Hub;
  readonly publicUrl: string | undefined;
  networkUrl(): string | undefined;
}

/** The socket, and the two plain requests that describe the server. */
export async function addApi(app: FastifyInstance, options: ApiOptions): Promise<void> {
  const { hub, publicUrl } = options;
  const gateway = new Gateway(hub);
  const socketOptions = {
    maxPayload: hub.limits.messageBytes,
    autoPong: false,
    closeTimeout: 2 * SECOND_MS,
  };
  await app.register(rateLimit, { global: false });
  await app.register(websocket, {
    options: socketOptions,
    preClose: () => gateway.close(),
    // On a bad frame ws has already begun to close with the right code, such as 1009 for size.
    errorHandler: (error) => app.log.debug({ cause: error.message }, 'A socket failed'),
  });
  const config = { rateLimit: { max: hub.limits.requestsPerMinute, timeWindow: MINUTE_MS } };

  app.get('/healthz', (_request, reply) => {
    const healthy = hub.failure === undefined;
    reply.code(healthy ? 200 : 503).header('cache-control', 'no-store');
    return {
      status: healthy ? 'ok' : 'database-unavailable',
      connections: gateway.size,
      gamesInMemory: hub.gamesInMemory,
    };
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
    },
    (socket, { ip }) => {
      // Only someone at this computer needs to be told its address on the network.
      const networkUrl = isLoopbackHost(ip) && !publicUrl ? options.networkUrl() : undefined;
      gateway.accept(socket, normalizeIP(ip), { publicUrl, networkUrl });
    },
  );
}
