import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { isLoopbackHost } from '../../../protocol/loopback.ts';
import { SECOND_MS } from '../../../protocol/terms.ts';
import { INFO_PATH, PROTOCOL_VERSION, SOCKET_PATH } from '../../../protocol/version.ts';
import type { Platform } from '../platform.ts';
import { Gateway } from '../sockets/gateway.ts';
import { addressOf, dropForwardedPorts, isAllowedOrigin } from './caller.ts';
import { addRoutes, guard } from './routes.ts';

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
  await app.register(websocket, {
    options: socketOptions,
    preClose: () => gateway.shutDown(),
    errorHandler: noteFailure,
  });

  app.get('/healthz', (_request, reply) => {
    const healthy = platform.failure === undefined;
    reply.code(healthy ? 200 : 503).header('cache-control', 'no-store');
    const figures = platform.subjects.map((subject) => subject.health?.());
    return Object.assign({ status: healthy ? 'ok' : 'database-unavailable' }, ...figures);
  });

  await app.register(async (api) => {
    api.addHook('onRequest', dropForwardedPorts);
    guard(api, platform);
    addRoutes(api, platform);
    for (const subject of platform.subjects)
      await api.register(async (own) => subject.pages?.(own));
    api.get(`/${INFO_PATH}`, () => ({ protocol: PROTOCOL_VERSION }));
    api.get(
      `/${SOCKET_PATH}`,
      {
        websocket: true,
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
        gateway.accept(socket, raw.socket, addressOf({ ip }), { publicUrl, networkUrl });
      },
    );
  });
}
