import { expect, onTestFinished } from 'vitest';
import { type RunningServer, type ServerOptions, startServer } from '../server.ts';
import { holdAnswers } from './answers.ts';
import { type ServerProcess, spawnServer } from './server-process.ts';

const misfits: unknown[] = [];
holdAnswers((error) => misfits.push(error));

/** A server in this process that lasts for one test. */
export async function testServer(options: Partial<ServerOptions> = {}): Promise<RunningServer> {
  const server = await startServer({
    host: '127.0.0.1',
    port: 0,
    database: ':memory:',
    webRoot: import.meta.dirname,
    logLevel: 'silent',
    ...options,
    // Waiting for something asks again and again.
    limits: { requestsPerMinute: 1e6, ...options.limits },
  });
  onTestFinished(async () => {
    await server.close();
    expect(misfits.splice(0)).toEqual([]);
  });
  return server;
}

/** The built `triagonal serve`, for one test. */
export async function testProcess(database: string, launcher?: string[]): Promise<ServerProcess> {
  const server = await spawnServer({ database, launcher });
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  return server;
}

export async function healthOf(
  url: string,
): Promise<{ status: string; connections: number; gamesInMemory: number }> {
  return (await fetch(`${url}/healthz`)).json();
}
