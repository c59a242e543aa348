import { causeOf, NoDriverError, StartupError, whyNotLoaded } from '../errors.ts';
import { Groups } from '../groups.ts';
import type { Backend, Notice } from './backend.ts';
import { type Migrations, Migrator, refuseIfForeign } from './migrations.ts';
import { type Reads, readsOf, type Writes, writesOf } from './rows.ts';
import type { Sql } from './schema.ts';

export type Db = Sql & Reads;

export interface Transaction extends Db, Writes {
  /** Waits for every other transaction, on any instance, that holds the lock of this name. */
  lock(name: string): Promise<void>;
  afterCommit(callback: () => void): void;
  /** Tells the other instances, if and when it commits. */
  notify(notices: readonly Notice[]): Promise<void>;
  /** Tells this one too. */
  announce(notice: Notice): Promise<void>;
  /** Has the topic's subscribers on every instance shown it again. */
  publish(topic: string): Promise<void>;
}

/** A PostgreSQL URL, the path of a SQLite file, or `:memory:`. One that is `inherited` may be another program's. */
export type Location = string | { readonly inherited: string };

export function addressOfDatabase(location: Location): string {
  return typeof location === 'string' ? location : location.inherited;
}

/** The database as subjects use it: transactions, and notices that follow their commits. */
export class Storage {
  readonly db: Db;
  readonly #listeners = new Groups<string, (notice: Notice) => void>();

  constructor(readonly backend: Backend) {
    this.db = Object.assign(backend.db, readsOf(backend.db));
  }

  /** Commits `work` durably or throws. It must not use `db`: SQLite has only one connection. */
  async write<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const { backend } = this;
    const onCommit: (() => void)[] = [];
    const result = await backend.transact((shared) => {
      // A copy, since several pieces of work may share a commit.
      const own = shared.withoutPlugins();
      const announce = (notice: Notice): Promise<void> => {
        onCommit.push(() => this.#deliver(notice));
        return backend.notify(own, [notice]);
      };
      return work(
        Object.assign(own, readsOf(own), writesOf(own), {
          lock: (name: string) => backend.lock(own, name),
          afterCommit: (callback: () => void) => onCommit.push(callback),
          notify: (notices: readonly Notice[]) => backend.notify(own, notices),
          announce,
          publish: (id: string) => announce({ about: 'topic', id }),
        }),
      );
    });
    for (const callback of onCommit) callback();
    return result;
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
    throw new NoDriverError(
      `SQLite's driver ${whyNotLoaded(error)}. A postgres:// URL for --database works without it.`,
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
  location: Location,
  work: (backend: Backend) => Promise<Result>,
): Promise<Result> {
  let backend: Backend | undefined;
  try {
    backend = await connect(addressOfDatabase(location));
    if (typeof location !== 'string') await refuseIfForeign(backend);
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
  location: Location,
  work: (backend: Backend) => Promise<Result>,
): Promise<Result> {
  return attempt(location, async (backend) => {
    const result = await work(backend);
    await backend.close();
    return result;
  });
}

export function openStorage(
  location: Location,
  migrations: readonly Migrations[],
): Promise<Storage> {
  return attempt(location, async (backend) => {
    await new Migrator(migrations).upgrade(backend);
    return new Storage(backend);
  });
}
