import { createRequire } from 'node:module';
import type Database from 'libsql';
import type PromisingDatabase from 'libsql/promise';

// Without its binary it throws. If it were imported, Node would throw that again, past any catch.
const load = createRequire(import.meta.url);
export const Libsql: typeof Database = load('libsql');
const PromisingLibsql: typeof PromisingDatabase = load('libsql/promise');

/**
 * Runs a statement on a thread of libsql's; the connection must be left alone meanwhile. Its two
 * classes wrap the same handle, and the promising one would cost every query a change of thread.
 */
export function execOffThread(database: Database.Database, statement: string): Promise<void> {
  return PromisingLibsql.prototype.exec.call(database, statement);
}
