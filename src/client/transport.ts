import { INFO_PATH, SOCKET_PATH } from '../protocol/version.ts';
import type { Socket } from './wire.ts';

const INFO_TIMEOUT_MS = 4000;

export interface Transport {
  /** False if whatever answers is not a Triagonal server. Throws if there is no answer in time. */
  hasServer(): Promise<boolean>;
  open(): Socket;
  /** `path` is relative to the app's address. */
  fetch(path: string, options: RequestInit): Promise<Response>;
}

export type SocketClass = new (url: string) => Socket;

/** The oldest browsers have neither `URL.parse` nor `URL.canParse`. */
function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** The server's address, from that or from any link into its app. */
export function serverAddress(link: string): string {
  const url = parseUrl(link);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    throw new TypeError(`"${link}" is not a full address, such as https://chess.example.org`);
  return url.origin + url.pathname.replace(/(\/index\.html|\/*)$/, '/');
}

/** `url` is the app's address, against which the server's paths are resolved. */
export function transportTo(url: string, SocketOfPlatform: SocketClass): Transport {
  return {
    async hasServer() {
      if (!url.startsWith('http')) return false;
      const signal = AbortSignal.timeout(INFO_TIMEOUT_MS);
      const response = await fetch(new URL(INFO_PATH, url), { cache: 'no-store', signal });
      if (response.status >= 500 || response.status === 429) throw new Error('The server is away');
      // A static host answers with an error, or with the app's own page.
      return /^\{"protocol":\d/.test(await response.text());
    },
    open: () => new SocketOfPlatform(new URL(SOCKET_PATH, url).href.replace(/^http/, 'ws')),
    fetch: (path, options) => fetch(new URL(path, url), options),
  };
}
