// Checks for the public functions, whose callers may have no types to stop them.
import { TriagonalError } from './error.ts';

/** What an argument must be. */
export type Kind = readonly [what: string, test: (value: unknown) => boolean];

function partOf(value: unknown, key: PropertyKey): unknown {
  return Object(value)[key];
}

/** By a method rather than a class, since each entry of the package has its own copy of a class. */
export function withMethod(what: string, ...names: PropertyKey[]): Kind {
  return [what, (value) => names.some((name) => typeof partOf(value, name) === 'function')];
}

export function withFields(what: string, kinds: Readonly<Record<string, Kind>>): Kind {
  return [
    what,
    (value) => Object.entries(kinds).every(([key, [, test]]) => test(partOf(value, key))),
  ];
}

export function listOf([what, test]: Kind): Kind {
  return [`a list, each entry ${what}`, (value) => Array.isArray(value) && value.every(test)];
}

export const TEXT: Kind = ['a string', (value) => typeof value === 'string'];
export const OBJECT: Kind = ['an object', (value) => typeof value === 'object' && value !== null];
export const FUNCTION: Kind = ['a function', (value) => typeof value === 'function'];
export const SIGNAL = withMethod('an AbortSignal', 'addEventListener');
export const GAME = withMethod('a Game', 'mainline');
export const SNAPSHOT = withMethod('a Snapshot', 'checkers');

export function checkArgument(name: string, value: unknown, [what, test]: Kind): void {
  if (!test(value)) throw new TriagonalError('invalid-argument', `${name} must be ${what}`);
}

/** Checks the fields that are given. `null` counts as absent, for the whole and for any field. */
export function readOptions<T extends object>(
  options: T | undefined,
  kinds: { readonly [Key in keyof T]?: Kind },
): T {
  let read = options ?? ({} as T);
  for (const [key, kind] of Object.entries(kinds)) {
    const value = partOf(read, key);
    if (value === null) read = { ...read, [key]: undefined };
    else if (value !== undefined) checkArgument(`"${key}"`, value, kind as Kind);
  }
  return read;
}

export function readQuery(query: string | URLSearchParams): URLSearchParams {
  try {
    return new URLSearchParams(query);
  } catch {
    throw new TriagonalError('invalid-argument', 'A query must be a string or URLSearchParams');
  }
}
