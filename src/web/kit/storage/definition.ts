/**
 * How far a store's data travels.
 * - `browser`: nowhere, like a sign-in.
 * - `secret`: into an export only when the user asks for that.
 * - `preference`: into exports. Without a `merge`, an import replaces it.
 * - `draft`: into exports. An import never replaces one that has been begun here.
 * - `account`: into exports, and to every device of the user's account.
 */
export type Scope = 'browser' | 'secret' | 'preference' | 'draft' | 'account';

/** What the definitions of a value and of a kind of record share. */
export interface Definition<T> {
  /** Its key in storage, in exports and on the server, so it never changes. */
  readonly name: string;
  readonly version: number;
  /** Throws on data of the wrong shape. A `zod/mini` schema fits. */
  readonly schema: { parse(data: unknown): T };
  /** Brings data of an earlier version up to this one. */
  migrate?(data: unknown, version: number): unknown;
}

/** Data with the version of its format, as it is stored, exported and sent. */
export interface Envelope {
  readonly version: number;
  readonly data: unknown;
}

export class NewerVersionError extends Error {}

/** An envelope's data in the present version of its format, not yet checked. */
export function upToDate(envelope: unknown, definition: Definition<unknown>): unknown {
  const { version, data } = envelope as Envelope;
  if (!Number.isInteger(version)) throw new TypeError('Stored data has no version');
  if (version > definition.version) throw new NewerVersionError();
  return version < definition.version && definition.migrate
    ? definition.migrate(data, version)
    : data;
}

export function readEnvelope<T>(envelope: unknown, definition: Definition<T>): T {
  return definition.schema.parse(upToDate(envelope, definition));
}
