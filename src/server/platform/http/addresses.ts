import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopbackHost } from '../../../protocol/loopback.ts';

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
