import { createRequire } from 'node:module';
import type Database from 'libsql';
import type PromisingDatabase from 'libsql/promise';

// Without its binary it throws. If it were imported, Node would throw that again, past any catch.
const load = createRequire(import.meta.url);
export const Libsql: typeof Database = load('libsql');
/** Works on another thread. That costs a query 40 µs, so it is only for long statements. */
export const OffThreadLibsql: typeof PromisingDatabase = load('libsql/promise');
