import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Kysely, type RawBuilder, sql } from 'kysely';
import type Database from 'libsql';
import type { Backend, NoticeListener } from './backend.ts';
import { logFailures } from './failures.ts';
import { GroupCommit } from './group-commit.ts';
import { Libsql } from './libsql.ts';
import type { Db } from './schema.ts';
import { LibsqlDialect } from './sqlite-driver.ts';

const IN_MEMORY = ':memory:';
const BUSY_TIMEOUT_MS = 2000;
const POLL_MS = 500;
const CACHE_KIB = 16_000;
const CHECKPOINT_PAGES = 1000;

/** Node's errors name the cause and the path, where SQLite's give a number. */
function ensureWritable(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, 'a', 0o600));
}

export class SqliteBackend implements Backend {
  readonly dialect = 'sqlite';
  readonly db: Db;
  readonly label: string;
  readonly #database: Database.Database;
  readonly #commits: GroupCommit;
  #prepared = false;
  #poll: NodeJS.Timeout | undefined;

  constructor(path: string) {
    this.label = path === IN_MEMORY ? path : resolve(path);
    const file = path === IN_MEMORY ? undefined : this.label;
    if (file) ensureWritable(file);
    this.#database = new Libsql(this.label);
    this.#database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
    this.db = new Kysely({ dialect: new LibsqlDialect(this.#database, file), log: logFailures });
    this.#commits = new GroupCommit(this.db);
  }

  wallClock(): RawBuilder<number> {
    return sql`${Date.now()}`;
  }

  async schemaOf(): Promise<undefined> {}

  async prepare(): Promise<void> {
    // On macOS only fullfsync makes a commit reach the disk. Elsewhere it has no effect.
    this.#database.exec(
      'pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on',
    );
    this.#database.exec(
      `pragma temp_store = memory; pragma cache_size = -${CACHE_KIB}; pragma wal_autocheckpoint = ${CHECKPOINT_PAGES}`,
    );
    this.#prepared = true;
  }

  transact<Result>(work: (transaction: Db) => Promise<Result>): Promise<Result> {
    return this.#commits.run(work);
  }

  tableOf(
    columns: Readonly<Record<string, string>>,
    rows: readonly unknown[][],
  ): RawBuilder<unknown> {
    const fields = Object.keys(columns).map((name, index) => `value->>${index} as ${name}`);
    return sql`(select ${sql.raw(fields.join())} from json_each(${JSON.stringify(rows)}))`;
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
      if (this.#prepared) await sql`pragma wal_checkpoint(truncate)`.execute(this.db);
    } finally {
      await this.db.destroy();
    }
  }
}
