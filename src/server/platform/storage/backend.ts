import type { RawBuilder } from 'kysely';
import type { Sql } from './schema.ts';
import type { Snapshots } from './snapshots.ts';

/** A hint from another instance that something is worth reading. It may be lost. */
export interface Notice {
  readonly about: string;
  readonly id: string;
  /** JSON of a few hundred bytes at most. */
  readonly data?: unknown;
}

export type Row = Record<string, string | number | null>;

export interface NoticeListener {
  onNotice(notice: Notice): void;
  /** Notices may have been lost, so everything must be read again. */
  onGap(): void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Backend {
  readonly db: Sql;
  readonly dialect: 'sqlite' | 'postgres';
  /** Where the data is, fit to print. */
  readonly label: string;
  /** Only of a SQLite file. */
  readonly snapshots?: Snapshots;
  /** Unix time in milliseconds, on a clock that all instances share. */
  wallClock(): RawBuilder<number>;
  /** The schema that has this table, or would get it. SQLite has none. */
  schemaOf(table: string): Promise<string | undefined>;
  /** Called once the database is known to be ours, before anything is written to it. */
  prepare(): Promise<void>;
  /** Commits `work` durably or throws. */
  transact<Result>(work: (transaction: Sql) => Promise<Result>): Promise<Result>;
  /** A transaction that may take minutes. One that only reads sees one moment, and holds up nobody. */
  transactAtLength<Result>(
    work: (transaction: Sql) => Promise<Result>,
    access?: 'read only',
  ): Promise<Result>;
  /** All of a table, in pieces that fit one statement. */
  rowsOf(transaction: Sql, table: string): AsyncIterable<Row[]>;
  /** The rows as a table to select from, in one parameter. Columns are named with their types. */
  tableOf(
    columns: Readonly<Record<string, string>>,
    rows: readonly unknown[][],
  ): RawBuilder<unknown>;
  /** Called in a transaction: what it erases is not to stay readable in a file. */
  scrubOnCommit(): void;
  lock(transaction: Sql, name: string): Promise<void>;
  /** Tells the other instances, if and when the transaction commits. */
  notify(transaction: Sql, notices: readonly Notice[]): Promise<void>;
  listen(listener: NoticeListener): Promise<void>;
  /** Asked before `listen`. */
  othersAreRunning(): Promise<boolean>;
  close(): Promise<void>;
}
