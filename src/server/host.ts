import type { ActOutcome } from '../protocol/club/moderation.ts';
import { Registry } from './accounts/registry.ts';
import type { Account } from './accounts/tables.ts';
import { HOST } from './club/log.ts';
import { actOnAccount, type HostAct } from './moderation/account-acts.ts';
import { openStorage } from './platform/storage/storage.ts';
import { HOLDINGS, MIGRATIONS } from './subjects.ts';

/** The accounts in a database, for the host's commands. Close its `storage` afterwards. */
export async function openRegistry(database: string): Promise<Registry> {
  return new Registry(await openStorage(database, MIGRATIONS), HOLDINGS);
}

export function actAsHost(registry: Registry, account: Account, act: HostAct): Promise<ActOutcome> {
  return actOnAccount(registry, HOST, account, act);
}
