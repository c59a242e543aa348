import { closeSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import {
  Kysely,
  type RawBuilder,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  sql,
} from 'kysely';
import Database from 'libsql';
import type { Backend, NoticeListener } from './backend.ts';
import type { Db } from './schema.ts';

const IN_MEMORY = ':memory:';
const BUSY_TIMEOUT_MS = 2000;
const POLL_MS = 500;

/** SQLite can roll a schema change back, so a crash need never leave half a migration. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class TransactionalDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

/** Node's errors name the cause and the path, where SQLite's give a number. Returns the inode. */
function ensureWritable(path: string): number {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, 'a', 0o600));
  return statSync(path).ino;
}

export class SqliteBackend implements Backend {
  readonly db: Db;
  readonly label: string;
  readonly #database: Database.Database;
  readonly #inode: number | undefined;
  #prepared = false;
  #poll: NodeJS.Timeout | undefined;

  constructor(path: string) {
    this.label = path === IN_MEMORY ? path : resolve(path);
    this.#inode = path === IN_MEMORY ? undefined : ensureWritable(this.label);
    this.#database = new Database(this.label);
    this.#database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
    const database = this.#database as unknown as SqliteDatabase;
    this.db = new Kysely({ dialect: new TransactionalDialect({ database }) });
  }

  wallClock(): RawBuilder<number> {
    return sql`${Date.now()}`;
  }

  prepare(): void {
    this.#database.exec('pragma journal_mode = wal; pragma synchronous = full');
    this.#prepared = true;
  }

  async write<Result>(work: (transaction: Db) => Promise<Result>): Promise<Result> {
    // Writes to a deleted file would succeed, and be gone with the process.
    if (this.#inode !== undefined && statSync(this.label).ino !== this.#inode)
      throw new Error(`${this.label} was replaced while the server was running`);
    return this.db.transaction().execute(work);
  }

  async notify(): Promise<void> {
    // SQLite has no notifications: another process on the same file finds out in `listen`.
  }

  async listen(listener: NoticeListener): Promise<void> {
    // This number changes only when another connection has committed.
    const statement = this.#database.prepare('pragma data_version');
    const read = (): string => JSON.stringify(statement.all([]));
    let version = read();
    this.#poll = setInterval(() => {
      try {
        const before = version;
        version = read();
        if (version !== before) listener.onGap();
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
