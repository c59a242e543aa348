import { Client } from './client.ts';
import { type Identity, newSecret } from './identity.ts';
import { Disconnected, type LinkState } from './server-link.ts';
import { type SocketClass, serverAddress, transportTo } from './transport.ts';

/** Without a `secret` or a `token`, the client is a new guest. */
export type ConnectOptions = Partial<Identity>;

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
