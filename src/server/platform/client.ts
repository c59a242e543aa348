import type { ServerMessage } from '../../protocol/messages.ts';

/** Who is asking: a guest or an account, either of which may be a bot. */
export interface Principal {
  /** Holds the seats that the principal takes. It never leaves the server. */
  readonly key: string;
  /** Further keys whose seats are this principal's too. */
  readonly otherKeys: readonly string[];
  /** The account's unique name. A guest has none. */
  readonly account?: string;
  readonly bot: boolean;
  /** The id of the session, for someone who is signed in. A bot's token is none. */
  readonly session?: string;
  readonly admin?: boolean;
  /** For a guest: the account that has taken over the seats that their secret held. */
  readonly signedUpAs?: string;
}

export interface Credentials {
  readonly secret?: string;
  readonly formerSecrets?: readonly string[];
  readonly token?: string;
  readonly bot?: boolean;
}

export function keysOf({ key, otherKeys }: Principal): string[] {
  return [key, ...otherKeys];
}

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
