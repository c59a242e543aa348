import WebSocket from 'ws';
import type { Client } from './client.ts';
import { type ConnectOptions, connectWith } from './connect.ts';

/** Rejects if the first attempt fails. From then on the client reconnects by itself. */
export function connect(url: string, options: ConnectOptions = {}): Promise<Client> {
  return connectWith(WebSocket, url, options);
}
