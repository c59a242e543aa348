import type { ServerMessage } from '../../protocol/messages.ts';
import type { Principal } from './principal.ts';

/** Whoever is at the other end of one socket. */
export interface Client {
  readonly principal: Principal;
  /** What limits for an address count by. */
  readonly address: string;
  /** As the server has measured it. A client can make it look longer. */
  readonly roundTripMs: number;
  sendText(json: string): void;
}

export function send(clients: Iterable<Client>, message: ServerMessage): void {
  let json: string | undefined;
  for (const client of clients) {
    json ??= JSON.stringify(message);
    client.sendText(json);
  }
}
