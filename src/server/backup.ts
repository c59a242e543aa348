// A backup is a SQLite database, whichever kind the club has, so one copy serves both ways.

import { existsSync, statSync } from 'node:fs';
import { access, rename } from 'node:fs/promises';
import { sql } from 'kysely';
import { causeOf, StartupError } from './platform/errors.ts';
import type { Backend } from './platform/storage/backend.ts';
import {
  BACKUP_VERSION,
  copySqlite,
  isBackup,
  writeBackup,
} from './platform/storage/backup-file.ts';
import { MIGRATION_TABLE, Migrator, tablesIn } from './platform/storage/migrations.ts';
import type { AnyTables } from './platform/storage/rows.ts';
import type { Sql } from './platform/storage/schema.ts';
import { Snapshots } from './platform/storage/snapshots.ts';
import { addressOfDatabase, type Location, withBackend } from './platform/storage/storage.ts';
import { closeServers } from './platform/time/closing.ts';
import { MIGRATIONS } from './subjects.ts';

const migrator = new Migrator(MIGRATIONS);
const DAMAGED = /malformed|not a database/;

type Version = readonly string[];

/** Ours alone: a PostgreSQL schema may hold another program's too. */
function tablesOf(version: Version): Promise<string[]> {
  return withBackend(':memory:', async (model) => {
    await model.transactAtLength((transaction) => migrator.migrate(model, transaction, version));
    return tablesIn(model);
  });
}

/** All or nothing, with what `makeRoom` does first. */
async function copyClub(
  source: Backend,
  target: Backend,
  makeRoom?: (transaction: Sql) => Promise<void>,
): Promise<void> {
  const version = await migrator.versionOf(source);
  const tables = (await tablesOf(version)).filter((name) => name !== MIGRATION_TABLE);
  const fill = async (transaction: Sql, reading: Sql): Promise<void> => {
    const writing = transaction as unknown as AnyTables;
    await makeRoom?.(transaction);
    await migrator.migrate(target, transaction, version);
    for (const table of tables) {
      await writing.deleteFrom(table).execute();
      for await (const rows of source.rowsOf(reading, table))
        await writing.insertInto(table).values(rows).execute();
    }
  };
  await source.transactAtLength(
    (reading) => target.transactAtLength((transaction) => fill(transaction, reading)),
    'read only',
  );
}

async function requireClub(backend: Backend): Promise<void> {
  if ((await migrator.versionOf(backend)).length === 0)
    throw new StartupError(`${backend.label} holds no club of Triagonal's.`);
}

function refuseSameFile(path: string, database: Location): void {
  const [one, other] = [path, addressOfDatabase(database)].map((each) =>
    existsSync(each) ? statSync(each) : undefined,
  );
  if (one && one.ino === other?.ino && one.dev === other.dev)
    throw new StartupError(`${path} is the club's database itself. Name another file.`);
}

export async function backUp(database: Location, path: string): Promise<void> {
  refuseSameFile(path, database);
  if (statSync(path, { throwIfNoEntry: false })?.size && !(await isBackup(path)))
    throw new StartupError(`${path} is not an earlier backup, so it was not replaced.`);
  await writeBackup(path, (draft) =>
    withBackend(database, async (source) => {
      await requireClub(source);
      if (source.dialect === 'sqlite') await copySqlite(source.label, draft);
      else await withBackend(draft, (target) => copyClub(source, target));
    }),
  );
}

async function restoreInto(source: Backend, target: Backend, replace: boolean): Promise<void> {
  const version = await migrator.versionOf(target);
  if (version.length === 0) return copyClub(source, target);
  if (!replace)
    throw new StartupError(
      `The database ${target.label} already holds a club. To put the backup in its place, add --replace.`,
    );
  const obsolete = await tablesOf(version);
  await target.prepare();
  await closeServers(target);
  await copyClub(source, target, async ({ schema }) => {
    // Under the restore's lock, so that the copy has the very last move.
    await target.snapshots?.takeBefore('restore');
    for (const table of obsolete) await schema.dropTable(table).ifExists().execute();
  });
}

async function requireSound(backup: Backend): Promise<void> {
  const { rows } = await sql<{ quick_check: string; user_version: number }>`
    select * from pragma_quick_check(1), pragma_user_version`
    .execute(backup.db)
    .catch((error) => ({ rows: [{ quick_check: causeOf(error), user_version: 0 }] }));
  const [{ quick_check, user_version }] = rows;
  if (quick_check !== 'ok')
    throw new StartupError(`${backup.label} is damaged, or is not a backup: ${quick_check}.`);
  if (user_version > BACKUP_VERSION)
    throw new StartupError(`${backup.label} was written by a newer version of Triagonal.`);
  await requireClub(backup);
}

/** Leaves the database at the backup's version, so that the Triagonal that wrote it can open it. */
export async function restore(path: string, database: Location, replace = false): Promise<void> {
  refuseSameFile(path, database);
  // Opening would create it.
  await access(path);
  await withBackend(path, async (source) => {
    await requireSound(source);
    const fill = (): Promise<void> =>
      withBackend(database, (target) => restoreInto(source, target, replace));
    await fill().catch(async (error) => {
      if (!replace || !DAMAGED.test(causeOf(error))) throw error;
      await setAside(addressOfDatabase(database));
      await fill();
    });
  });
}

/** A damaged SQLite file can be neither copied nor emptied. */
async function setAside(database: string): Promise<void> {
  const aside = await new Snapshots(database).pathBefore('restore');
  for (const suffix of ['', '-wal', '-shm'])
    if (existsSync(database + suffix)) await rename(database + suffix, aside + suffix);
}
