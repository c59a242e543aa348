import { sql } from 'kysely';
import { StartupError } from '../errors.ts';
import type { Backend } from './backend.ts';
import type { Sql } from './schema.ts';

export const MIGRATION_TABLE = 'triagonal_migrations';

/**
 * Statements that run on SQLite and PostgreSQL alike, in the order of their names; those of one name,
 * as one. A released one never changes.
 */
export type Migrations = Readonly<Record<string, readonly string[]>>;

const PLATFORM_MIGRATIONS: Migrations = {
  '0001-games': [
    'create table timeline (game_time bigint not null, wall bigint not null)',
    'insert into timeline values (0, 0)',
    'create table instances (id text primary key, seen_at bigint not null)',
  ],
  '0003-fair-clocks': ['alter table timeline add column grace integer not null default 0'],
  '0015-restore': [
    'alter table timeline add column closed_until_wall bigint not null default 0',
    `drop table if exists ${MIGRATION_TABLE}_lock`,
  ],
};

async function appliedIn(db: Sql): Promise<string[]> {
  const rows = await db.selectFrom(MIGRATION_TABLE).select('name').orderBy('name').execute();
  return rows.map(({ name }) => name);
}

/** The tables in the schema that Triagonal has, or would get. */
export async function tablesIn(backend: Backend): Promise<string[]> {
  const schema = await backend.schemaOf(MIGRATION_TABLE);
  const tables = await backend.db.introspection.getTables();
  return tables.filter((table) => table.schema === schema).map(({ name }) => name);
}

/** `DATABASE_URL` is often left in the environment for another program. */
export async function refuseIfForeign(backend: Backend): Promise<void> {
  const [table] = await backend.db.introspection.getTables();
  if (!table || (await tablesIn(backend)).includes(MIGRATION_TABLE)) return;
  throw new StartupError(
    `DATABASE_URL names ${backend.label}, which has tables of another program, such as "${table.name}", so it was left untouched. Unset DATABASE_URL, or choose a database on purpose with --database or TRIAGONAL_DATABASE.`,
  );
}

/**
 * The database's version is the list of migrations that it has had. Kysely's migrator is not used
 * because it cannot run inside a restore's transaction.
 */
export class Migrator {
  readonly #all: readonly Migrations[];
  readonly #names: readonly string[];

  constructor(ofSubjects: readonly Migrations[]) {
    this.#all = [PLATFORM_MIGRATIONS, ...ofSubjects];
    this.#names = [...new Set(this.#all.flatMap(Object.keys))].sort();
  }

  /** Empty if it holds no club. Only reads, so that a database that is refused stays as it was. */
  async versionOf(backend: Backend): Promise<string[]> {
    const tables = await tablesIn(backend);
    if (!tables.includes(MIGRATION_TABLE)) {
      const taken = tables.find((name) => ['events', 'games'].includes(name));
      if (!taken) return [];
      throw new StartupError(
        `The database ${backend.label} has a table "${taken}" of another program, and was left untouched. Give Triagonal a database or schema of its own.`,
      );
    }
    const applied = await appliedIn(backend.db);
    const unknown = applied.find((name) => !this.#names.includes(name));
    if (!unknown) return applied;
    throw new StartupError(
      `The database ${backend.label} was written by a newer version of Triagonal (migration "${unknown}"), and was left untouched. Upgrade Triagonal, or choose another with --database.`,
    );
  }

  /** Runs what the database lacks of that version. */
  async migrate(backend: Backend, transaction: Sql, version = this.#names): Promise<void> {
    await backend.lock(transaction, MIGRATION_TABLE);
    await sql`create table if not exists ${sql.table(MIGRATION_TABLE)}
      (name varchar(255) primary key, timestamp varchar(255) not null)`.execute(transaction);
    const applied = await appliedIn(transaction);
    for (const name of version.toSorted().filter((each) => !applied.includes(each))) {
      for (const statement of this.#all.flatMap((migrations) => migrations[name] ?? []))
        await sql.raw(statement).execute(transaction);
      const timestamp = new Date().toISOString();
      await transaction.insertInto(MIGRATION_TABLE).values({ name, timestamp }).execute();
    }
  }

  async upgrade(backend: Backend): Promise<void> {
    await this.versionOf(backend);
    await backend.prepare();
    // SQLite is read as it was until a restore commits, and the backup may be of an earlier version.
    await backend.transactAtLength(async () => {});
    const { length } = await this.versionOf(backend);
    if (length === this.#names.length) return;
    if (length > 0) await backend.snapshots?.takeBefore('upgrade');
    await backend.transactAtLength((transaction) => this.migrate(backend, transaction));
  }
}
