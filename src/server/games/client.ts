import type { ServerMessage } from '../../protocol/messages.ts';

/** A guest at the other end of one socket. */
export interface Client {
  readonly guestKey: string;
  sendText(json: string): void;
}

export function send(clients: Iterable<Client>, message: ServerMessage): void {
  let json: string | undefined;
  for (const client of clients) {
    json ??= JSON.stringify(message);
    client.sendText(json);
  }
}
