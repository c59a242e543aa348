import { statSync } from 'node:fs';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type SqliteDatabase,
  SqliteDialect,
  type TransactionSettings,
} from 'kysely';
import type Database from 'libsql';
import { fromDatabase } from './failures.ts';

const MOST_STATEMENTS = 200;

/** The one connection, lent to one user at a time. */
class SqliteDriver implements Driver, DatabaseConnection {
  readonly #inode: number | undefined;
  readonly #waiting: (() => void)[] = [];
  readonly #statements = new Map<string, Database.Statement>();
  #lent = false;

  constructor(
    private readonly database: Database.Database,
    private readonly path: string | undefined,
    private readonly flush: () => Promise<void>,
  ) {
    this.#inode = path === undefined ? undefined : statSync(path).ino;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    if (this.#lent) await new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#lent = true;
    return this;
  }

  async releaseConnection(): Promise<void> {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#lent = false;
  }

  async beginTransaction(_: unknown, { accessMode }: TransactionSettings): Promise<void> {
    try {
      // Writes to a deleted file would succeed, and be gone with the process.
      if (this.path !== undefined && statSync(this.path).ino !== this.#inode)
        throw new Error(`${this.path} was replaced while the server was running`);
      // Takes the write lock now: libsql leaves a prepared statement that finds the file locked
      // open until garbage collection, and no transaction can commit meanwhile.
      this.database.exec(accessMode === 'read only' ? 'begin' : 'begin immediate');
    } catch (error) {
      throw fromDatabase(error);
    }
  }

  async commitTransaction(): Promise<void> {
    try {
      this.database.exec('commit');
      await this.flush();
    } catch (error) {
      throw fromDatabase(error);
    }
  }

  async rollbackTransaction(): Promise<void> {
    // After some failures, such as a full disk, SQLite has already rolled back.
    if (this.database.inTransaction) this.database.exec('rollback');
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const statement = this.#statements.get(sql) ?? this.database.prepare(sql);
    // It goes back only if it succeeds, and then as the newest.
    this.#statements.delete(sql);
    const result = statement.reader
      ? { rows: statement.all(parameters) as Row[] }
      : { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    const [oldest] = this.#statements.set(sql, statement).keys();
    if (this.#statements.size > MOST_STATEMENTS) this.#statements.delete(oldest);
    return result;
  }

  streamQuery(): never {
    throw new Error('Queries are not streamed');
  }

  async destroy(): Promise<void> {
    // A commit may be under way.
    await this.acquireConnection();
    this.database.close();
  }
}

export class LibsqlDialect extends SqliteDialect {
  constructor(
    private readonly database: Database.Database,
    private readonly path: string | undefined,
    private readonly flush: () => Promise<void>,
  ) {
    super({ database: database as unknown as SqliteDatabase });
  }

  override createDriver(): Driver {
    return new SqliteDriver(this.database, this.path, this.flush);
  }
}
