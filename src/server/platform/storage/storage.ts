import { causeOf } from '../cause.ts';
import { Groups } from '../groups.ts';
import { NoDriverError, StartupError } from '../startup-error.ts';
import type { Backend, Dialect, Notice } from './backend.ts';
import { type Migrations, Migrator } from './migrations.ts';
import type { Db } from './schema.ts';

/** The database as subjects use it: transactions, and notices that follow their commits. */
export class Storage {
  readonly db: Db;
  readonly dialect: Dialect;
  readonly #onCommit = new WeakMap<Db, (() => void)[]>();
  readonly #listeners = new Groups<string, (notice: Notice) => void>();

  constructor(readonly backend: Backend) {
    this.db = backend.db;
    this.dialect = backend.dialect;
  }

  /** Commits `work` durably or throws. It must not use `db`: SQLite has only one connection. */
  async write<Result>(work: (transaction: Db) => Promise<Result>): Promise<Result> {
    const onCommit: (() => void)[] = [];
    const result = await this.backend.transact((transaction) => {
      this.#onCommit.set(transaction, onCommit);
      return work(transaction);
    });
    for (const callback of onCommit) callback();
    return result;
  }

  afterCommit(transaction: Db, callback: () => void): void {
    const callbacks = this.#onCommit.get(transaction);
    if (!callbacks) throw new Error('The transaction was not begun by Storage.write');
    callbacks.push(callback);
  }

  /** Waits for every other transaction, on any instance, that holds the lock of this name. */
  lock(transaction: Db, name: string): Promise<void> {
    return this.backend.lock(transaction, name);
  }

  /** Tells every instance, this one too, if and when the transaction commits. */
  announce(transaction: Db, notice: Notice): Promise<void> {
    this.afterCommit(transaction, () => this.#deliver(notice));
    return this.backend.notify(transaction, [notice]);
  }

  onNotice(about: string, listener: (notice: Notice) => void): void {
    this.#listeners.add(about, listener);
  }

  listen(onGap: () => void): Promise<void> {
    return this.backend.listen({ onNotice: (notice) => this.#deliver(notice), onGap });
  }

  close(): Promise<void> {
    return this.backend.close();
  }

  #deliver(notice: Notice): void {
    for (const listener of this.#listeners.get(notice.about)) listener(notice);
  }
}

async function openSqlite(path: string): Promise<Backend> {
  const { SqliteBackend } = await import('./sqlite.ts').catch((error) => {
    const [cause] = causeOf(error).split('\n');
    throw new NoDriverError(
      `SQLite's driver does not load on this computer (${process.platform} ${process.arch}: ${cause}). A postgres:// URL for --database works without it.`,
    );
  });
  return new SqliteBackend(path);
}

async function connect(location: string): Promise<Backend> {
  const scheme = /^([a-z][\w+.-]+):\/\//i.exec(location)?.[1].toLowerCase();
  if (scheme === undefined) return openSqlite(location);
  if (scheme === 'postgres' || scheme === 'postgresql') {
    const { PostgresBackend } = await import('./postgres.ts');
    const { settleSsl } = await import('./postgres-ssl.ts');
    return new PostgresBackend(await settleSsl(location));
  }
  throw new StartupError(
    `Triagonal cannot use a "${scheme}" database. Give --database or DATABASE_URL the path of a SQLite file, or a postgres:// URL.`,
  );
}

/** Closes the database if `work` fails, and names it in the error. */
async function attempt<Result>(
  location: string,
  work: (backend: Backend) => Promise<Result>,
): Promise<Result> {
  let backend: Backend | undefined;
  try {
    backend = await connect(location);
    return await work(backend);
  } catch (error) {
    // The first failure is the one worth reporting.
    await backend?.close().catch(() => {});
    if (error instanceof StartupError) throw error;
    const subject = backend ? `the database ${backend.label}` : 'the database';
    throw new StartupError(`Cannot open ${subject}: ${causeOf(error)}. See --database.`);
  }
}

/** Lends the database as it is, without migrating it. */
export function withBackend<Result>(
  location: string,
  work: (backend: Backend) => Promise<Result>,
): Promise<Result> {
  return attempt(location, async (backend) => {
    const result = await work(backend);
    await backend.close();
    return result;
  });
}

/** `location` is a PostgreSQL URL, the path of a SQLite file, or `:memory:`. */
export function openStorage(location: string, migrations: readonly Migrations[]): Promise<Storage> {
  return attempt(location, async (backend) => {
    await new Migrator(migrations).upgrade(backend);
    return new Storage(backend);
  });
}
