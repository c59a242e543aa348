import * as z from 'zod/mini';
import { DAMAGED_PREFIX, entriesUnder, STORE_PREFIX } from '../../kit/storage/keys.ts';
import { RECORD_STORES, recordsReady } from '../../kit/storage/records.ts';
import { localStores } from '../../kit/storage/recovery.ts';
import { NewerVersionError, STORES } from '../../kit/storage/versioned.ts';
import { text } from './texts/en.ts';

const FORMAT = 'triagonal-backup';
const VERSION = 1;
/** Room for tens of thousands of games and analyses. */
export const MAX_BACKUP_MB = 200;

const header = z.object({ format: z.literal(FORMAT), version: z.int() });
const body = z.object({ stores: z.record(z.string(), z.unknown()) });

/** Its message is in the user's language. */
export class BackupError extends Error {}

/** Stores load with their features, so those of screens not yet opened must be fetched. */
export async function loadAllStores(): Promise<void> {
  await Promise.all(Object.values(import.meta.glob('../../**/*store.ts')).map((load) => load()));
  await recordsReady();
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Everything stored, also what is only in memory and what this version cannot read. */
export async function writeBackup(): Promise<string> {
  await loadAllStores();
  const stores: Record<string, unknown> = {};
  const unreadable: Record<string, unknown> = Object.fromEntries(entriesUnder(DAMAGED_PREFIX));
  for (const [name, stored] of entriesUnder(STORE_PREFIX)) {
    const envelope = parseJson(stored);
    if (envelope === undefined || localStores().get(name)?.locked) unreadable[name] = stored;
    else stores[name] = envelope;
  }
  for (const [name, store] of STORES) if (store.unsaved) stores[name] = store.toEnvelope();
  for (const [name, store] of RECORD_STORES) {
    stores[name] = store.toEnvelope();
    for (const entry of store.unreadable())
      unreadable[`${name}:${entry.id}`] = JSON.stringify(entry);
  }
  return JSON.stringify({ format: FORMAT, version: VERSION, stores, unreadable });
}

function prepare(name: string, envelope: unknown): () => boolean | Promise<boolean> {
  const store = STORES.get(name) ?? RECORD_STORES.get(name);
  if (!store) throw new BackupError(text('backup.newer'));
  try {
    return store.prepareImport(envelope);
  } catch (error) {
    throw new BackupError(
      error instanceof NewerVersionError ? text('backup.newer') : text('backup.damaged', { name }),
    );
  }
}

/** Takes in all of a backup, or nothing of a bad one. Throws too if it could not all be stored. */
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
  const stored = await Promise.all(steps.map((step) => step()));
  if (stored.includes(false)) throw new BackupError(text('backup.notStored'));
}
