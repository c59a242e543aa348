import { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import { isLoopbackHost } from '../../../protocol/loopback.ts';
import { StartupError } from '../errors.ts';

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop the program that holds it, or choose another with --port (the browser keeps its saved games apart for each port).`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Check --host.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${error.message}`;
  }
}

export async function listen(
  app: FastifyInstance,
  host: string,
  port: number,
): Promise<ServerAddresses> {
  // Fastify would log the address, which the command prints in words.
  const { level } = app.log;
  if (level === 'info') app.log.level = 'warn';
  try {
    await app.listen({ host, port });
  } catch (error) {
    throw new StartupError(explain(error as NodeJS.ErrnoException, host, port), { cause: error });
  }
  app.log.level = level;
  return addressesOf(app.server.address() as AddressInfo);
}

export interface ServerAddresses {
  /** For a browser on this computer. */
  readonly url: string;
  /** For other computers; none while the server listens on loopback. */
  readonly networkUrls: readonly string[];
}

const EVERY_INTERFACE = ['0.0.0.0', '::'];

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** A home network is likelier to be 192.168.x.x than a VPN or a container bridge is. */
function homeNetworkFirst(a: string, b: string): number {
  return Number(b.startsWith('192.168.')) - Number(a.startsWith('192.168.'));
}

export function addressesOf(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces,
): ServerAddresses {
  if (!EVERY_INTERFACE.includes(address)) {
    const url = urlOf(address, port);
    return { url, networkUrls: isLoopbackHost(address) ? [] : [url] };
  }
  const hosts = Object.values(interfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ internal, family }) => !internal && family === 'IPv4')
    .map((entry) => entry.address)
    .sort(homeNetworkFirst);
  return { url: urlOf('127.0.0.1', port), networkUrls: hosts.map((host) => urlOf(host, port)) };
}

/**
 * A request that counts as an upgrade only if it asks for a WebSocket. Node would hand every offer
 * to the socket's handler, such as that of HTTP/2 which curl and Java make, instead of ignoring it.
 */
export class SocketUpgradesOnly extends IncomingMessage {
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
