import { Client } from './client.ts';
import { type Identity, newSecret } from './identity.ts';
import { Disconnected, type LinkState } from './server-link.ts';
import { type SocketClass, transportTo } from './transport.ts';

/** Without a `secret` or a `token`, the client is a new guest. */
export type ConnectOptions = Partial<Identity>;

/** The server's address, from that or from any link into its app. */
export function serverAddress(link: string): string {
  const url = URL.canParse(link) ? new URL(link) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:')
    throw new TypeError(`"${link}" is not a full address, such as https://chess.example.org`);
  return url.origin + url.pathname.replace(/(\/index\.html|\/*)$/, '/');
}

/** Why the link is not online. */
export function failureOf({ status, refusal }: LinkState): Error {
  if (refusal) return refusal;
  const causes: Partial<Record<LinkState['status'], string>> = {
    'no-server': 'What answers is not a Triagonal server',
    outdated: 'The server speaks another version of the protocol',
    crowded: 'The server takes no more connections',
  };
  return new Disconnected(causes[status] ?? 'The server does not answer');
}

export async function connectWith(
  SocketOfPlatform: SocketClass,
  url: string,
  options: ConnectOptions,
): Promise<Client> {
  const identity = { ...options, secret: options.secret ?? newSecret() };
  const client = new Client(transportTo(serverAddress(url), SocketOfPlatform), () => identity);
  const state = await new Promise<LinkState>((resolve) => {
    const stop = client.state.subscribe((next) => {
      if (next.status === 'connecting') return;
      stop();
      resolve(next);
    });
  });
  if (state.status === 'online') return client;
  client.close();
  throw failureOf(state);
}
