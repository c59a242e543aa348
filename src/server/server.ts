import { setTimeout as sleep } from 'node:timers/promises';
import Fastify, { type FastifyInstance, LogController } from 'fastify';
import { loadArgon2 } from './accounts/index.ts';
import { causeOf, StartupError } from './platform/errors.ts';
import { addApi } from './platform/http/api.ts';
import { listen, type ServerAddresses, SocketUpgradesOnly } from './platform/http/listen.ts';
import { addSecurityHeaders } from './platform/http/security-headers.ts';
import { addStaticApp } from './platform/http/static-app.ts';
import { DEFAULT_LIMITS, type Limits } from './platform/limits.ts';
import { Platform } from './platform/platform.ts';
import { type Location, openStorage } from './platform/storage/storage.ts';
import { mustStayClosed } from './platform/time/closing.ts';
import { upkeep } from './platform/upkeep.ts';
import { createSubjects, MIGRATIONS } from './subjects.ts';

const REQUEST_TIMEOUT_MS = 30_000;
const REOPEN_MS = 1000;

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly database: Location;
  /** The folder of the built web app. */
  readonly webRoot: string;

  readonly publicUrl?: string;
  /** The proxies' addresses, or true for whoever connects. */
  readonly trustProxy?: string | true;

  readonly pushHosts?: readonly string[];
  readonly logLevel: string;
  readonly logStream?: { write(line: string): void };
  readonly limits?: Partial<Limits>;
}

export interface RunningServer extends ServerAddresses {
  /** Where the games are stored, fit to print. Absent if only the app is served. */
  readonly databaseLabel?: string;
  /** Answers what has been asked, tells clients to reconnect, and closes the database. */
  close(): Promise<void>;
}

function unused(): never {
  throw new Error('Routes have no JSON schemas');
}

function createApp({ trustProxy, logLevel, logStream }: ServerOptions): FastifyInstance {
  try {
    return Fastify({
      logger: { level: logLevel, stream: logStream ?? process.stderr },
      logController: new LogController({ disableRequestLogging: true }),
      // Only the nearest hop: what comes before it in X-Forwarded-For is the client's to make up.
      trustProxy: trustProxy === true ? (_address, hop) => hop === 0 : trustProxy,
      requestTimeout: REQUEST_TIMEOUT_MS,
      forceCloseConnections: true,
      // Zod checks the input. Fastify's own compilers would only slow every start.
      schemaController: { compilersFactory: { buildValidator: unused, buildSerializer: unused } },
      http: { IncomingMessage: SocketUpgradesOnly },
    });
  } catch (error) {
    if (typeof trustProxy !== 'string') throw error;
    throw new StartupError(`--trust-proxy takes addresses or ranges: ${causeOf(error)}`);
  }
}

/** As a static host would: the app then says that online play needs a server. */
export async function startWithoutOnlinePlay(options: ServerOptions): Promise<RunningServer> {
  const app = createApp(options);
  await addSecurityHeaders(app, options.publicUrl?.startsWith('https:') ?? false);
  await addStaticApp(app, options.webRoot);
  const addresses = await listen(app, options.host, options.port);
  return { ...addresses, close: () => app.close() };
}

async function open(options: ServerOptions, onRestore: () => void): Promise<RunningServer> {
  const { publicUrl } = options;
  const app = createApp(options);
  await loadArgon2();
  const storage = await openStorage(options.database, MIGRATIONS);
  const databaseLabel = storage.backend.label;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const platform = new Platform(storage, limits, app.log, publicUrl, options.pushHosts);
  platform.subjects.push(...createSubjects(platform), upkeep(platform, onRestore));
  let addresses: ServerAddresses | undefined;
  let closed: Promise<void> | undefined;

  const shutDown = async (): Promise<void> => {
    await app.close();
    await platform.close();
    await storage.close().catch(platform.report);
    if (addresses) app.log.info('Server stopped');
  };

  try {
    if (await mustStayClosed(storage.backend))
      throw new StartupError(`A backup is being restored to ${databaseLabel}. Try again shortly.`);
    await addSecurityHeaders(app, publicUrl?.startsWith('https:') ?? false);
    await addApi(app, platform, () => addresses?.networkUrls[0]);
    await addStaticApp(app, options.webRoot);
    // Game time starts only once nothing slow stands between it and the first client.
    await app.ready();
    await platform.start().catch((error) => {
      throw new StartupError(`Cannot write to the database ${databaseLabel}: ${causeOf(error)}.`);
    });
    addresses = await listen(app, options.host, options.port);
  } catch (error) {
    await shutDown();
    throw error;
  }
  return { ...addresses, databaseLabel, close: () => (closed ??= shutDown()) };
}

/** The server closes while a backup is restored under it, and opens again by itself. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  let isStopped = false;
  let reopening: Promise<void> | undefined;
  const reopen = async (): Promise<void> => {
    await server.close();
    const { log } = createApp(options);
    const port = Number(new URL(server.url).port || 80);
    while (!isStopped) {
      try {
        server = await open({ ...options, port }, onRestore);
        return log.info('Server open again');
      } catch (error) {
        log.warn({ cause: causeOf(error) }, 'Server closed for a restore');
        await sleep(REOPEN_MS);
      }
    }
  };
  const onRestore = (): void => {
    reopening ??= reopen().finally(() => {
      reopening = undefined;
    });
  };
  let server = await open(options, onRestore);
  return {
    ...server,
    async close(): Promise<void> {
      isStopped = true;
      await reopening;
      await server.close();
    },
  };
}
