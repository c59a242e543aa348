import type { Client } from '../client/client.ts';
import { type ConnectOptions, connectWith } from '../client/connect.ts';

export * from './client-common.ts';

export function connect(url: string, options: ConnectOptions = {}): Promise<Client> {
  return connectWith(WebSocket, url, options);
}
