import { type ErrorDetails, excerpt, type RuleFault, TriagonalError } from '../error.ts';

/** `field` is a path such as `pawn.moves[1]`, or empty for the whole file. */
export function refuse(
  field: string,
  reason: RuleFault,
  cause: string,
  details: ErrorDetails = {},
): never {
  const message = `Invalid rule file: ${field ? `"${field}"` : 'it'} ${cause}`;
  throw new TriagonalError('invalid-rules', message, { reason, field, ...details });
}

/** Reads one field of JSON, or throws an error that names it. */
export type Reader<T> = (value: unknown, field: string) => T;

/** A value from a program, unlike one from a file, may have no JSON. */
function quote(value: unknown): string {
  try {
    return excerpt(JSON.stringify(value) ?? typeof value);
  } catch {
    return typeof value;
  }
}

export function expected(
  value: unknown,
  field: string,
  what: string,
  details: ErrorDetails = {},
): never {
  if (value === undefined) refuse(field, 'missing-field', `is missing: it must be ${what}`);
  const input = quote(value);
  return refuse(field, 'wrong-value', `must be ${what}, not ${input}`, { input, ...details });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function wholeNumber(least: number, most: number): Reader<number> {
  return (value, field) =>
    typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most
      ? value + 0
      : expected(value, field, `a whole number from ${least} to ${most}`, { least, limit: most });
}

export function textLike(pattern: RegExp, what: string): Reader<string> {
  return (value, field) =>
    typeof value === 'string' && pattern.test(value.trim())
      ? value.trim()
      : expected(value, field, what);
}

export function oneOf<const T>(choices: readonly T[]): Reader<T> {
  return (value, field) =>
    choices.find((choice) => choice === value) ??
    expected(value, field, choices.map((choice) => JSON.stringify(choice)).join(' or '));
}

/** `null` counts as absent, which lets a file drop what it would inherit. */
export function optional<T>(read: Reader<T>): Reader<T | undefined> {
  return (value, field) => (value === undefined || value === null ? undefined : read(value, field));
}

/** A list in which an entry given twice counts once. */
export function setOf<T>(read: Reader<T>, most: number): Reader<T[]> {
  return (value, field) => {
    if (!Array.isArray(value)) return expected(value, field, 'a list');
    const entries = Array.from(value, (entry, index) => read(entry, `${field}[${index}]`));
    const distinct = [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
    if (distinct.length > most)
      refuse(field, 'too-many', `has more than ${most} entries`, { limit: most });
    return distinct;
  };
}

/** Its fields come out in the order of `readers`, so that equal definitions have equal text. */
export function objectOf<T>(readers: { [Key in keyof T]-?: Reader<T[Key]> }): Reader<T> {
  return (value, field) => {
    if (!isRecord(value)) return expected(value, field, 'an object');
    const path = (key: string): string => (field ? `${field}.${key}` : key);
    const known = Object.keys(readers);
    const unknown = Object.keys(value).find((key) => !known.includes(key));
    if (unknown !== undefined)
      refuse(path(excerpt(unknown)), 'unknown-field', `is not a field: use ${known.join(', ')}`);
    const entries = known.map((key) => [key, readers[key as keyof T](value[key], path(key))]);
    return Object.fromEntries(entries.filter(([, entry]) => entry !== undefined));
  };
}

/** An object keyed by the letters of pieces other than king and pawn. */
export function byLetter<T>(
  read: (value: unknown, field: string, letter: string) => T,
): Reader<Record<string, T>> {
  return (value, field) => {
    if (!isRecord(value)) return expected(value, field, 'an object');
    const entries = Object.keys(value)
      .sort()
      .map((letter) => {
        const path = `${field}.${excerpt(letter)}`;
        if (!/^(?![KP])[A-Z]$/.test(letter))
          refuse(path, 'piece-letter', 'must be one capital letter other than K and P');
        return [letter, read(value[letter], path, letter)];
      });
    return Object.fromEntries(entries);
  };
}
