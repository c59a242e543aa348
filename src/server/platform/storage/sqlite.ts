import {
  accessSync,
  closeSync,
  constants,
  mkdirSync,
  openSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, type RawBuilder, sql } from 'kysely';
import type Database from 'libsql';
import type { Backend, NoticeListener, Row } from './backend.ts';
import { logFailures } from './failures.ts';
import { GroupCommit } from './group-commit.ts';
import { Libsql } from './libsql.ts';
import { STATEMENT_ROWS } from './rows.ts';
import type { Sql } from './schema.ts';
import { Snapshots } from './snapshots.ts';
import { LibsqlDialect } from './sqlite-driver.ts';
import { WriteAheadLog } from './write-ahead-log.ts';

const IN_MEMORY = ':memory:';
const BUSY_TIMEOUT_MS = 2000;
const POLL_MS = 500;
const CACHE_KIB = 16_000;

/** Node's errors name the cause and the path, where SQLite's give a number. */
function ensureExists(path: string): void {
  // Closing any handle of a file gives up all the locks that this process has on it.
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) accessSync(path, constants.R_OK);
  else {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    closeSync(openSync(path, 'a', 0o600));
  }
}

export class SqliteBackend implements Backend {
  readonly dialect = 'sqlite';
  readonly db: Sql;
  readonly label: string;
  readonly snapshots: Snapshots | undefined;
  readonly #database: Database.Database;
  readonly #commits: GroupCommit;
  #log: WriteAheadLog | undefined;
  #poll: NodeJS.Timeout | undefined;

  constructor(path: string) {
    this.label = path === IN_MEMORY ? path : resolve(path);
    const file = path === IN_MEMORY ? undefined : this.label;
    if (file) ensureExists(file);
    this.snapshots = file ? new Snapshots(file) : undefined;
    this.#database = new Libsql(this.label);
    this.#database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
    const dialect = new LibsqlDialect(this.#database, file, async () => this.#log?.flush());
    this.db = new Kysely({ dialect, log: logFailures });
    this.#commits = new GroupCommit(this.db);
  }

  wallClock(): RawBuilder<number> {
    return sql`${Date.now()}`;
  }

  async schemaOf(): Promise<undefined> {}

  async prepare(): Promise<void> {
    this.#database.exec('pragma secure_delete = on');
    // A file that was written without that keeps old rows in its free space, so it is rebuilt once.
    const { rows } = await sql<{ user_version: number }>`pragma user_version`.execute(this.db);
    if (rows[0].user_version === 0) this.#database.exec('vacuum; pragma user_version = 1');
    this.#database.exec(WriteAheadLog.PRAGMAS);
    this.#database.exec(`pragma temp_store = memory; pragma cache_size = -${CACHE_KIB}`);
    if (this.label !== IN_MEMORY)
      this.#log ??= new WriteAheadLog(realpathSync(this.label), () => this.#truncateLog());
  }

  transact<Result>(work: (transaction: Sql) => Promise<Result>): Promise<Result> {
    return this.#commits.run(work);
  }

  transactAtLength<Result>(
    work: (transaction: Sql) => Promise<Result>,
    access?: 'read only',
  ): Promise<Result> {
    return this.db
      .transaction()
      .setAccessMode(access ?? 'read write')
      .execute(work);
  }

  async *rowsOf(transaction: Sql, table: string): AsyncIterable<Row[]> {
    for (let last = Number.MIN_SAFE_INTEGER; ; ) {
      const { rows } = await sql<Row & { place_: number }>`
        select rowid as place_, * from ${sql.table(table)}
        where rowid > ${last} order by rowid limit ${STATEMENT_ROWS}`.execute(transaction);
      if (rows.length === 0) return;
      last = rows[rows.length - 1].place_;
      yield rows.map(({ place_, ...row }) => row);
    }
  }

  tableOf(
    columns: Readonly<Record<string, string>>,
    rows: readonly unknown[][],
  ): RawBuilder<unknown> {
    const fields = Object.keys(columns).map((name, index) => `value->>${index} as ${name}`);
    return sql`(select ${sql.raw(fields.join())} from json_each(${JSON.stringify(rows)}))`;
  }

  /** Gives up at once if a reader, such as a backup, still needs the log. */
  #truncateLog(): void {
    try {
      this.#database.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
    } finally {
      this.#database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }

  scrubOnCommit(): void {
    this.#log?.emptyAtNextFlush();
  }

  async lock(): Promise<void> {
    // A transaction already holds the whole file.
  }

  async notify(): Promise<void> {
    // SQLite has no notifications: another process on the same file finds out in `listen`.
  }

  async listen(listener: NoticeListener): Promise<void> {
    // This number changes only when another connection has committed.
    const read = async (): Promise<string> =>
      JSON.stringify((await sql`pragma data_version`.execute(this.db)).rows);
    let version = await read();
    this.#poll = setInterval(async () => {
      try {
        const latest = await read();
        if (latest !== version) listener.onGap();
        version = latest;
      } catch {
        listener.onGap();
      }
    }, POLL_MS);
  }

  async othersAreRunning(): Promise<boolean> {
    return false;
  }

  async close(): Promise<void> {
    clearInterval(this.#poll);
    try {
      // Leaves all the data in the main file, so that a copy of that file is a backup.
      if (this.#log) await sql`pragma wal_checkpoint(truncate)`.execute(this.db);
    } finally {
      await this.db.destroy();
      await this.#log?.close();
    }
  }
}
