import * as z from 'zod/mini';
import { attempt } from '../../kit/errors/attempt.ts';
import { Explained } from '../../kit/errors/explained.ts';
import { NewerVersionError } from '../../kit/storage/definition.ts';
import { DAMAGED_PREFIX, entriesUnder, STORE_PREFIX } from '../../kit/storage/keys.ts';
import { hasProblem } from '../../kit/storage/problems.ts';
import { type AnyStore, allStores } from '../../kit/storage/registry.ts';
import { text } from './texts/en.ts';

const FORMAT = 'triagonal-backup';
const VERSION = 1;
/** Room for tens of thousands of games and analyses. */
export const MAX_BACKUP_MB = 200;

const header = z.object({ format: z.literal(FORMAT), version: z.int() });
const body = z.object({ stores: z.record(z.string(), z.unknown()) });

/** Everything stored, also what is only in memory and what this version cannot read. */
export async function writeBackup({ withSecrets = false } = {}): Promise<string> {
  const known = await allStores();
  const stores: Record<string, unknown> = {};
  const unreadable = Object.fromEntries([
    ...entriesUnder(DAMAGED_PREFIX),
    ...entriesUnder(STORE_PREFIX).filter(([name]) => !known.has(name)),
  ]);
  for (const [name, store] of known) {
    if (store.scope === 'browser' || (store.scope === 'secret' && !withSecrets)) {
      // What was set aside as damaged is named NAME:TIME, and may still hold the secret.
      for (const key in unreadable) if (key.startsWith(`${name}:`)) delete unreadable[key];
      continue;
    }
    stores[name] = store.toEnvelope();
    Object.assign(unreadable, store.unreadable());
  }
  return JSON.stringify({ format: FORMAT, version: VERSION, stores, unreadable });
}

function prepare(
  name: string,
  store: AnyStore | undefined,
  envelope: unknown,
): () => boolean | Promise<boolean> {
  if (!store) throw new Explained(text('backup.newer'));
  try {
    return store.prepareImport(envelope);
  } catch (error) {
    throw new Explained(
      error instanceof NewerVersionError ? text('backup.newer') : text('backup.damaged', { name }),
    );
  }
}

/** Takes in all of a backup, or nothing of a bad one. Throws too if it could not all be stored. */
export async function importBackup(file: Blob): Promise<void> {
  if (file.size > MAX_BACKUP_MB * 1e6)
    throw new Explained(text('backup.tooLarge', { limit: MAX_BACKUP_MB }));
  const written = await file.text();
  const json = attempt((): unknown => JSON.parse(written)).value;
  if ((header.safeParse(json).data?.version ?? 0) > VERSION)
    throw new Explained(text('backup.newer'));
  const { data } = body.safeParse(json);
  if (!data || !header.safeParse(json).success) throw new Explained(text('backup.foreign'));
  const known = await allStores();
  if (hasProblem('silent')) throw new Explained(text('backup.silent'));
  const steps = Object.entries(data.stores).map(([name, envelope]) =>
    prepare(name, known.get(name), envelope),
  );
  const stored = await Promise.all(steps.map((step) => step()));
  if (stored.includes(false)) throw new Explained(text('backup.notStored'));
}
