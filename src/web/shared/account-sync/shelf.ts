import { type Definition, type Envelope, readEnvelope } from '../../kit/storage/definition.ts';
import { RecordStore } from '../../kit/storage/records.ts';
import type { AnyStore } from '../../kit/storage/registry.ts';
import type { Store } from '../../kit/storage/versioned.ts';

/** What is to become of an item: `theirs` takes its place, or is merged with it. Nothing deletes it. */
export interface Arrival {
  readonly id: string;
  readonly theirs: unknown;
  readonly merges?: boolean;
  readonly base?: unknown;
}

/** A store as items by id, whether it holds records or one value. */
export interface Shelf {
  readonly version: number;
  readonly isValue: boolean;
  /** Throws if it is damaged, or of a later version. */
  read(envelope: Envelope): unknown;
  /** What a person has made of an item. */
  work(item: unknown): string;
  ids(): string[];
  find(id: string): unknown;
  /** `lost`: the browser has dropped it, and nobody deleted it. */
  absence(id: string): 'deleted' | 'unreadable' | 'lost';
  /** Takes effect at once. Resolves to whether it will outlast the tab. */
  take(arrivals: readonly Arrival[], onParted?: () => void): Promise<boolean>;
  /** Leaves no trace of the others, so that it is not taken for a deletion. */
  eraseAllBut(kept: ReadonlySet<string>): Promise<unknown>;
  /** Takes in what other tabs have stored. */
  reload(): Promise<void>;
}

type Identified = { readonly id: string };

function reading(definition: Definition<unknown>): Pick<Shelf, 'version' | 'read'> {
  return { version: definition.version, read: (envelope) => readEnvelope(envelope, definition) };
}

function recordsShelf(store: RecordStore<Identified>): Shelf {
  return {
    ...reading(store.definition),
    isValue: false,
    work: store.definition.work,
    ids: () => store.get().map(({ id }) => id),
    find: (id) => store.find(id),
    absence: (id) => (store.isDeleted(id) ? 'deleted' : store.has(id) ? 'unreadable' : 'lost'),
    async take(arrivals, onParted) {
      const replaced = arrivals.filter(({ merges }) => !merges);
      const merged = arrivals.filter(({ merges }) => merges);
      const stored = await Promise.all([
        store.replace(replaced.map(({ id, theirs }) => [id, theirs as Identified | undefined])),
        // Other devices may be changing or deleting the server's copy under its id.
        store.mergeIn(
          merged.map(({ theirs }) => theirs as Identified),
          { yields: true, onParted },
        ),
      ]);
      return stored.every(Boolean);
    },
    eraseAllBut: (kept) => store.eraseAllBut(kept),
    reload: () => store.load(),
  };
}

function valueShelf(store: Store<unknown>): Shelf {
  const { initial, merge } = store.definition;
  const find = (): unknown => store.toEnvelope()?.data;
  return {
    ...reading(store.definition),
    isValue: true,
    work: JSON.stringify,
    ids: () => (find() === undefined ? [] : ['']),
    find,
    absence: () => (store.locked ? 'unreadable' : 'lost'),
    async take(arrivals) {
      for (const { theirs = initial, merges, base } of arrivals)
        store.update((mine) => (merges && merge ? merge(mine, theirs, base) : theirs));
      return store.save();
    },
    eraseAllBut: async (kept) => kept.size > 0 || store.erase(),
    reload: async () => store.refresh(),
  };
}

/** The stores that follow an account, by name. */
export function shelvesOf(stores: ReadonlyMap<string, AnyStore>): Map<string, Shelf> {
  const followed = [...stores].filter(([, { scope }]) => scope === 'account');
  return new Map(
    followed.map(([name, store]) => [
      name,
      store instanceof RecordStore ? recordsShelf(store) : valueShelf(store as Store<unknown>),
    ]),
  );
}
