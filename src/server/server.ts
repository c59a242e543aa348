import Fastify from 'fastify';
import { listen } from './http/listen.ts';
import { addSecurityHeaders } from './http/security-headers.ts';
import { addStaticApp } from './http/static-app.ts';

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  /** The folder of the built web app. */
  readonly webRoot: string;
}

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const app = Fastify({ logger: { level: 'warn', stream: process.stderr } });
  await addSecurityHeaders(app, false);
  await addStaticApp(app, options.webRoot);
  app.get('/healthz', () => ({ status: 'ok' }));
  const { port } = await listen(app, options.host, options.port);
  return { url: `http://${options.host}:${port}`, close: () => app.close() };
}
