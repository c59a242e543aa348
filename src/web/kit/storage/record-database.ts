import { type IDBPDatabase, openDB } from 'idb';
import { entriesUnder, PENDING_PREFIX } from './keys.ts';

/** A record as it is stored. */
export interface Entry {
  readonly store: string;
  readonly id: string;
  /** Of the format of `data`. */
  readonly version: number;
  /** Of two copies, the one with the higher revision counts. */
  readonly revision: number;
  /** The revision that it was made from. */
  readonly parent?: number;
  /** Absent once the record is deleted. The entry stays, so that no other tab brings it back. */
  readonly data?: unknown;
  /** Written by Triagonal 0.2, for a record that it copied from a list in `localStorage`. */
  readonly origin?: { readonly digest: number };
}

const RECORDS = 'records';
const MANY = 100;

/** A connection for each task: Safari drops those that a page in the background holds open. */
async function withDatabase<Result>(
  task: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result> {
  const database = await openDB('triagonal', 1, {
    upgrade: (created) => void created.createObjectStore(RECORDS, { keyPath: ['store', 'id'] }),
  });
  return task(database).finally(() => database.close());
}

// An array sorts after every string.
const rangeOf = (store: string): IDBKeyRange => IDBKeyRange.bound([store], [store, []]);

export function readEntries(store: string): Promise<Entry[]> {
  return withDatabase((database) => database.getAll(RECORDS, rangeOf(store)));
}

/** Writes all of one store's entries or none, but never over a higher revision. */
export function writeEntries(entries: readonly Entry[]): Promise<unknown> {
  const [{ store }] = entries;
  return withDatabase((database) => {
    const { store: records, done } = database.transaction(RECORDS, 'readwrite');
    const write = async (): Promise<unknown> => {
      // Most of a large import is new, and then one look at the keys spares a read for each entry.
      const keys = entries.length > MANY ? await records.getAllKeys(rangeOf(store)) : undefined;
      const ids = keys && new Set(keys.map((key) => (key as string[])[1]));
      return Promise.all(
        entries.map(async (entry) => {
          const stored: Entry | undefined =
            ids?.has(entry.id) === false ? undefined : await records.get([store, entry.id]);
          if (!(stored && stored.revision > entry.revision)) await records.put(entry);
        }),
      );
    };
    return Promise.all([done, write()]);
  });
}

export async function eraseEntries(store: string, ids: readonly string[]): Promise<void> {
  for (const id of ids) localStorage.removeItem(pendingKey({ store, id }));
  await withDatabase((database) => {
    const { store: records, done } = database.transaction(RECORDS, 'readwrite');
    return Promise.all([done, ...ids.map((id) => records.delete([store, id]))]);
  });
}

const pendingKey = ({ store, id }: Pick<Entry, 'store' | 'id'>): string =>
  `${PENDING_PREFIX}${store}:${id}`;

/**
 * A page that closes abandons its writes to IndexedDB, so a change waits in `localStorage`, which
 * takes it at once, until the database has it. Tells whether there was room.
 */
export function holdPending(entry: Entry): boolean {
  try {
    localStorage.setItem(pendingKey(entry), JSON.stringify(entry));
    return true;
  } catch {
    return false;
  }
}

export function pendingEntries(store: string): Entry[] {
  return entriesUnder(`${PENDING_PREFIX}${store}:`).flatMap(([id, text]) => {
    try {
      const entry: Entry = JSON.parse(text);
      return entry.store === store && entry.id === id ? [entry] : [];
    } catch {
      return [];
    }
  });
}

/** Lets go of the pending changes that `written` holds or has overtaken. */
export function releasePending(store: string, written: readonly Entry[]): void {
  for (const pending of pendingEntries(store)) {
    if (written.some(({ id, revision }) => id === pending.id && revision >= pending.revision))
      localStorage.removeItem(pendingKey(pending));
  }
}
