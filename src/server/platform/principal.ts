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
