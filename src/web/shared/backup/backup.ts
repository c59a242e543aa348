import * as z from 'zod/mini';
import { DAMAGED_PREFIX, entriesUnder, STORE_PREFIX } from '../../kit/storage/keys.ts';
import { NewerVersionError, STORES } from '../../kit/storage/versioned.ts';
import { text } from './texts/index.ts';

const FORMAT = 'triagonal-backup';
const VERSION = 1;
/** Browsers store about 5 MB for a site, so no real backup comes near it. */
export const MAX_BACKUP_MB = 50;

const header = z.object({ format: z.literal(FORMAT), version: z.int() });
const body = z.object({ stores: z.record(z.string(), z.unknown()) });

/** Its message is in the user's language. */
export class BackupError extends Error {}

/** Stores load with their features, so those of screens not yet opened must be fetched. */
export async function loadAllStores(): Promise<void> {
  await Promise.all(Object.values(import.meta.glob('../../**/*store.ts')).map((load) => load()));
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Everything stored, also what is only in memory and what this version cannot read. */
export function writeBackup(): string {
  const stores: Record<string, unknown> = {};
  const unreadable = Object.fromEntries(entriesUnder(DAMAGED_PREFIX));
  for (const [name, stored] of entriesUnder(STORE_PREFIX)) {
    const envelope = parseJson(stored);
    if (envelope === undefined || STORES.get(name)?.locked) unreadable[name] = stored;
    else stores[name] = envelope;
  }
  for (const [name, store] of STORES) if (store.unsaved) stores[name] = store.toEnvelope();
  return JSON.stringify({ format: FORMAT, version: VERSION, stores, unreadable });
}

function prepare(name: string, envelope: unknown): () => void {
  const store = STORES.get(name);
  if (!store) throw new BackupError(text('backup.newer'));
  try {
    return store.prepareImport(envelope);
  } catch (error) {
    throw new BackupError(
      error instanceof NewerVersionError ? text('backup.newer') : text('backup.damaged', { name }),
    );
  }
}

/** Takes in all of a backup, or throws and takes in nothing. */
export async function importBackup(file: Blob): Promise<void> {
  if (file.size > MAX_BACKUP_MB * 1e6)
    throw new BackupError(text('backup.tooLarge', { limit: MAX_BACKUP_MB }));
  const json = parseJson(await file.text());
  if ((header.safeParse(json).data?.version ?? 0) > VERSION)
    throw new BackupError(text('backup.newer'));
  const { data } = body.safeParse(json);
  if (!data || !header.safeParse(json).success) throw new BackupError(text('backup.foreign'));
  await loadAllStores();
  const steps = Object.entries(data.stores).map(([name, envelope]) => prepare(name, envelope));
  for (const step of steps) step();
}
