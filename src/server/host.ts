// What the host's commands do to a database, whether or not a server is running on it.

import type { ActOutcome } from '../protocol/club/moderation.ts';
import { type Account, Registry } from './accounts/index.ts';
import { HOST } from './club/index.ts';
import { actOnAccount, type HostAct } from './moderation/index.ts';
import * as backups from './platform/backup.ts';
import { Migrator } from './platform/storage/migrations.ts';
import { type Location, openStorage } from './platform/storage/storage.ts';
import { HOLDINGS, MIGRATIONS } from './subjects.ts';

const migrator = new Migrator(MIGRATIONS);

export function backUp(database: Location, path: string): Promise<void> {
  return backups.backUp(migrator, database, path);
}

export function restore(path: string, database: Location, replace = false): Promise<void> {
  return backups.restore(migrator, path, database, replace);
}

/** Close its `storage` afterwards. */
export async function openRegistry(database: Location): Promise<Registry> {
  return new Registry(await openStorage(database, MIGRATIONS), HOLDINGS);
}

export function actAsHost(registry: Registry, account: Account, act: HostAct): Promise<ActOutcome> {
  return actOnAccount(registry, HOST, account, act);
}
