import { type Migration, Migrator, sql } from 'kysely';
import { StartupError } from '../startup-error.ts';
import type { Backend, Dialect } from './backend.ts';
import type { Db } from './schema.ts';

const MIGRATION_TABLE = 'triagonal_migrations';

/** Statements that run on SQLite and PostgreSQL alike, or a function. */
type Step = readonly string[] | ((db: Db, dialect: Dialect) => Promise<void>);

/** They run in the order of their names; steps of one name, as one. A released one never changes. */
export type Migrations = Readonly<Record<string, Step>>;

const PLATFORM_MIGRATIONS: Migrations = {
  '0001-games': [
    'create table timeline (game_time bigint not null, wall bigint not null)',
    'insert into timeline values (0, 0)',
    'create table instances (id text primary key, seen_at bigint not null)',
  ],
  '0003-fair-clocks': ['alter table timeline add column grace integer not null default 0'],
};

function toMigration(steps: readonly Step[], dialect: Dialect): Migration {
  return {
    async up(db: Db): Promise<void> {
      for (const step of steps) {
        if (typeof step === 'function') await step(db, dialect);
        else for (const statement of step) await sql.raw(statement).execute(db);
      }
    },
  };
}

/** Only reads, so that a database that is refused stays as it was. */
async function refuseUnlessOurs(
  backend: Backend,
  schema: string | undefined,
  known: ReadonlySet<string>,
): Promise<void> {
  const { db, label } = backend;
  const tables = (await db.introspection.getTables())
    .filter((table) => table.schema === schema)
    .map(({ name }) => name);
  if (!tables.includes(MIGRATION_TABLE)) {
    const taken = tables.find((name) => ['events', 'games'].includes(name));
    if (!taken) return;
    throw new StartupError(
      `The database ${label} has a table "${taken}" of another program, and was left untouched. Give Triagonal a database or schema of its own.`,
    );
  }
  const { rows } = await sql<{
    name: string;
  }>`select name from ${sql.table(MIGRATION_TABLE)}`.execute(db);
  const unknown = rows.find(({ name }) => !known.has(name));
  if (!unknown) return;
  throw new StartupError(
    `The database ${label} was written by a newer version of Triagonal (migration "${unknown.name}"), and was left untouched. Upgrade Triagonal, or choose another with --database.`,
  );
}

export async function migrate(backend: Backend, ofSubjects: readonly Migrations[]): Promise<void> {
  const all = [PLATFORM_MIGRATIONS, ...ofSubjects];
  const names = new Set(all.flatMap(Object.keys));
  const schema = await backend.schemaOf(MIGRATION_TABLE);
  await refuseUnlessOurs(backend, schema, names);
  await backend.prepare();
  const migrations = [...names].map((name) => {
    const steps = all.filter((each) => name in each).map((each) => each[name]);
    return [name, toMigration(steps, backend.dialect)];
  });
  const { error } = await new Migrator({
    db: backend.db,
    migrationTableSchema: schema,
    migrationTableName: MIGRATION_TABLE,
    migrationLockTableName: `${MIGRATION_TABLE}_lock`,
    allowUnorderedMigrations: true,
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
  }).migrateToLatest();
  if (error) throw error;
}
