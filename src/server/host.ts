// What the host's commands do to accounts, whether or not a server is running.

import type { ActOutcome } from '../protocol/club/moderation.ts';
import { type Account, Registry } from './accounts/index.ts';
import { HOST } from './club/index.ts';
import { actOnAccount, type HostAct } from './moderation/index.ts';
import { type Location, openStorage } from './platform/storage/storage.ts';
import { HOLDINGS, MIGRATIONS } from './subjects.ts';

/** Close its `storage` afterwards. */
export async function openRegistry(database: Location): Promise<Registry> {
  return new Registry(await openStorage(database, MIGRATIONS), HOLDINGS);
}

export function actAsHost(registry: Registry, account: Account, act: HostAct): Promise<ActOutcome> {
  return actOnAccount(registry, HOST, account, act);
}
