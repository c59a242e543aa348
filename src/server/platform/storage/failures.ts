import type { LogEvent } from 'kysely';

const failures = new WeakSet<object>();

// SQLSTATE's classes for bad data, broken constraints and bad syntax, and SQLite's like them.
const FAULT_OF_THE_QUERY = /^(22|23|42(?!501)|SQLITE_(ERROR|CONSTRAINT|MISMATCH|RANGE))/;

/** Notes an error that came from the database, unless the query itself was to blame. */
export function fromDatabase<Thrown>(error: Thrown): Thrown {
  if (!(error instanceof Error)) return error;
  if (!FAULT_OF_THE_QUERY.test('code' in error ? String(error.code) : '')) failures.add(error);
  return error;
}

/** For Kysely's `log`, which sees the error of every query. */
export function logFailures(event: LogEvent): void {
  if (event.level === 'error') fromDatabase(event.error);
}

/** True if trying again later may help; false for a bug. */
export function isDatabaseFailure(error: unknown): boolean {
  return error instanceof Error && failures.has(error);
}
