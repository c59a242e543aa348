// What the host's commands do to a database as a whole.

import * as backups from './platform/backup.ts';
import { StartupError } from './platform/startup-error.ts';
import { MIGRATION_TABLE, Migrator, tablesIn } from './platform/storage/migrations.ts';
import { withBackend } from './platform/storage/storage.ts';
import { MIGRATIONS } from './subjects.ts';

const migrator = new Migrator(MIGRATIONS);

export function backUp(database: string, path: string): Promise<void> {
  return backups.backUp(migrator, database, path);
}

export function restore(path: string, database: string, replace = false): Promise<void> {
  return backups.restore(migrator, path, database, replace);
}

/** `DATABASE_URL` is often left in the environment for another program. */
export function refuseIfForeign(database: string): Promise<void> {
  return withBackend(database, async (backend) => {
    const [table] = await backend.db.introspection.getTables();
    if (!table || (await tablesIn(backend)).includes(MIGRATION_TABLE)) return;
    throw new StartupError(
      `DATABASE_URL names ${backend.label}, which has tables of another program, such as "${table.name}", so it was left untouched. Unset DATABASE_URL, or choose a database on purpose with --database or TRIAGONAL_DATABASE.`,
    );
  });
}
