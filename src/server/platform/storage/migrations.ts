import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import { StartupError } from '../startup-error.ts';
import type { Backend } from './backend.ts';

const MIGRATION_TABLE = 'triagonal_migrations';

// A released migration never changes. The statements run on SQLite and PostgreSQL alike.
const STATEMENTS: Readonly<Record<string, readonly string[]>> = {
  '0001-games': [
    `create table events (
      game_id text not null, seq integer not null, body text not null,
      primary key (game_id, seq))`,
    `create table games (
      id text primary key, creator_key text not null, joiner_key text, seq integer not null,
      status text not null, listed integer not null, deadline bigint,
      created_wall bigint not null, summary text not null)`,
    'create index games_by_creator on games (creator_key)',
    'create index games_by_joiner on games (joiner_key)',
    'create index games_by_deadline on games (deadline) where deadline is not null',
    'create index games_in_lobby on games (listed, status, created_wall)',
    'create table timeline (game_time bigint not null, wall bigint not null)',
    'insert into timeline values (0, 0)',
    'create table instances (id text primary key, seen_at bigint not null)',
    `create table presence (
      game_id text not null, instance_id text not null, attendee text not null,
      sockets integer not null, changed_at bigint not null,
      primary key (game_id, instance_id, attendee))`,
  ],
};

function toMigration(statements: readonly string[]): Migration {
  return {
    async up(db: Kysely<unknown>): Promise<void> {
      for (const statement of statements) await sql.raw(statement).execute(db);
    },
  };
}

/** Only reads, so that a database that is refused stays as it was. */
async function refuseUnlessOurs({ db, label }: Backend): Promise<void> {
  const tables = (await db.introspection.getTables()).map(({ name }) => name);
  if (!tables.includes(MIGRATION_TABLE)) {
    const taken = tables.find((name) => ['events', 'games'].includes(name));
    if (!taken) return;
    throw new StartupError(
      `The database ${label} has a table "${taken}" of another program, and was left untouched. Give Triagonal a database of its own.`,
    );
  }
  const { rows } = await sql<{
    name: string;
  }>`select name from ${sql.table(MIGRATION_TABLE)}`.execute(db);
  const unknown = rows.find(({ name }) => !Object.hasOwn(STATEMENTS, name));
  if (!unknown) return;
  throw new StartupError(
    `The database ${label} was written by a newer version of Triagonal (migration "${unknown.name}"), and was left untouched. Upgrade Triagonal, or choose another with --database.`,
  );
}

export async function migrate(backend: Backend): Promise<void> {
  await refuseUnlessOurs(backend);
  backend.prepare();
  const migrations = Object.entries(STATEMENTS).map(([name, list]) => [name, toMigration(list)]);
  const { error } = await new Migrator({
    db: backend.db,
    migrationTableName: MIGRATION_TABLE,
    migrationLockTableName: `${MIGRATION_TABLE}_lock`,
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
  }).migrateToLatest();
  if (error) throw error;
}
