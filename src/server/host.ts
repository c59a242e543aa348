import { Registry } from './accounts/registry.ts';
import { openStorage } from './platform/storage/storage.ts';
import { HOLDINGS, MIGRATIONS } from './subjects.ts';

/** The accounts in a database, for the host's commands. Close its `storage` afterwards. */
export async function openRegistry(database: string): Promise<Registry> {
  return new Registry(await openStorage(database, MIGRATIONS), HOLDINGS);
}
