/** Who a client says that it is. */
export interface Identity {
  /** Whoever has it holds this guest's seats. */
  readonly secret: string;
  readonly formerSecrets?: string[];
  /** Of an account's session, or of its bot. */
  readonly token?: string;
  readonly bot?: boolean;
}

/** `getRandomValues`, unlike the rest of `crypto`, is there on plain HTTP too. */
export function newSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_');
}
