import { use, useSyncExternalStore } from 'react';
import type * as z from 'zod/mini';
import { EarlierList } from './earlier-list.ts';
import { problemOf, reportProblem } from './problems.ts';
import {
  type Entry,
  holdPending,
  pendingEntries,
  readEntries,
  releasePending,
  writeEntries,
} from './record-database.ts';
import { type Envelope, NewerVersionError, type Store, upToDate } from './versioned.ts';

interface Identified {
  readonly id: string;
}

interface RecordsDefinition<T> {
  readonly name: string;
  readonly version: number;
  /** Of one record. */
  readonly schema: z.ZodMiniType<T>;
  /** Brings a record of an earlier version up to this one. */
  migrate?(data: unknown, version: number): unknown;
  /** The order of `get`. */
  compare?(a: T, b: T): number;
  /** Which records of a backup to put. Without it, those whose ids are not here. */
  toImport?(current: readonly T[], imported: readonly T[]): readonly T[];
  /** Only for a kind that Triagonal 0.1 kept as a list: the user's work in a record, as text. */
  earlierContent?(record: T): string;
}

interface Slot<T> {
  readonly entry: Entry;
  readonly record?: T;
  readonly fault?: 'newer' | 'damaged';
}

/** A deletion outranks whatever a tab that has not yet heard of it goes on to write. */
const DELETION_STEP = 1000;

/** Every record store that has been defined, by name. */
export const RECORD_STORES = new Map<string, RecordStore<Identified>>();

/**
 * Records in IndexedDB, all of which are also in memory: once `ready`, reading and changing them
 * is synchronous. What cannot be read is never written over.
 */
export class RecordStore<T extends Identified> {
  readonly ready: Promise<void>;
  readonly #definition: RecordsDefinition<T>;
  readonly #slots = new Map<string, Slot<T>>();
  /** Changes that the database does not have yet, and whether each would outlast the tab. */
  readonly #unwritten = new Map<string, { entry: Entry; isHeld: boolean }>();
  readonly #listeners = new Set<() => void>();
  readonly #tabs: BroadcastChannel;
  readonly #earlier: EarlierList<T> | undefined;
  #list: readonly T[] | undefined;

  constructor(definition: RecordsDefinition<T>) {
    const { name, schema, earlierContent } = definition;
    this.#definition = definition;
    this.#earlier = earlierContent && new EarlierList(name, schema, earlierContent);
    this.#tabs = new BroadcastChannel(`triagonal:${name}`);
    this.#tabs.onmessage = ({ data }) => this.#take(data);
    this.ready = this.load().then(() => {
      this.#earlier?.list.subscribe(() => this.#copyEarlier());
      // Marked so, React's `use` reads it without suspending.
      Object.assign(this.ready, { status: 'fulfilled' });
    });
    // A page that comes back from the browser's history has missed the other tabs' messages.
    globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && this.load());
  }

  readonly get = (): readonly T[] => {
    this.#list ??= [...this.#slots.values()]
      .flatMap(({ record }) => record ?? [])
      .sort(this.#definition.compare ?? (() => 0));
    return this.#list;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  get earlierList(): Store<T[]> | undefined {
    return this.#earlier?.list;
  }

  find(id: string): T | undefined {
    return this.#slots.get(id)?.record;
  }

  put(record: T): void {
    if (!this.#slots.get(record.id)?.fault) void this.#change([this.#entryOf(record.id, record)]);
  }

  delete(id: string): void {
    void this.#change([this.#entryOf(id, undefined)]);
    this.#earlier?.delete(id);
  }

  /** The stored entries that this version cannot use. */
  unreadable(fault?: Slot<T>['fault']): Entry[] {
    return [...this.#slots.values()]
      .filter((slot) => slot.fault && slot.fault === (fault ?? slot.fault))
      .map(({ entry }) => entry);
  }

  /** Takes in what is stored, with the changes that a closed tab left pending. */
  async load(): Promise<void> {
    const { name } = this.#definition;
    // Before the database is read, so that an entry on its way there is seen in one or the other.
    const pending = pendingEntries(name);
    const stored = await readEntries(name).catch(() => undefined);
    reportProblem(`${name}/reading`, stored ? undefined : 'blocked');
    for (const entry of pending)
      if (!this.#unwritten.has(entry.id)) this.#unwritten.set(entry.id, { entry, isHeld: true });
    this.#take([...(stored ?? []), ...pending]);
    this.#earlier?.list.refresh();
    this.#copyEarlier();
    if (stored && this.#unwritten.size === 0) this.#earlier?.removeIfAbandoned(stored);
    void this.save();
  }

  /** Writes what the database lacks. Resolves to whether every change will outlast the tab. */
  async save(): Promise<boolean> {
    const { name } = this.#definition;
    const entries = [...this.#unwritten.values()].map(({ entry }) => entry);
    try {
      if (entries.length > 0) await writeEntries(entries);
    } catch (error) {
      const isSafe = [...this.#unwritten.values()].every(({ isHeld }) => isHeld);
      reportProblem(`${name}/writing`, isSafe ? undefined : problemOf(error));
      return isSafe;
    }
    for (const entry of entries)
      if (this.#unwritten.get(entry.id)?.entry === entry) this.#unwritten.delete(entry.id);
    releasePending(name, entries);
    reportProblem(`${name}/writing`, undefined);
    return true;
  }

  toEnvelope(): Envelope {
    return { version: this.#definition.version, data: this.get() };
  }

  /** Checks exported data, and returns the step that takes it in and tells whether it was stored. */
  prepareImport(envelope: unknown): () => Promise<boolean> {
    const { version, data } = envelope as Envelope;
    if (version > this.#definition.version) throw new NewerVersionError();
    const imported = (data as unknown[]).map((item) => this.#read({ version, data: item }));
    return () => {
      const records =
        this.#definition.toImport?.(this.get(), imported) ??
        imported.filter(({ id }) => !this.find(id));
      const writable = records.filter(({ id }) => !this.#slots.get(id)?.fault);
      return this.#change(
        writable.map((record) => this.#entryOf(record.id, record)),
        { hold: false },
      );
    };
  }

  #copyEarlier(): void {
    const changes = this.#earlier?.changes((id) => this.#slots.get(id)) ?? [];
    const entries = changes.map(({ record, origin }) => ({
      ...this.#entryOf(record.id, record),
      origin,
    }));
    if (entries.length > 0) void this.#change(entries, { hold: false });
  }

  #entryOf(id: string, data: T | undefined): Entry {
    const { name: store, version } = this.#definition;
    const { revision = 0, origin } = this.#slots.get(id)?.entry ?? {};
    // The fraction decides between two tabs that change a record at the same moment.
    const next = Math.floor(revision) + (data ? 1 : DELETION_STEP) + Math.random();
    return { store, id, version, revision: next, data, origin };
  }

  #change(entries: readonly Entry[], { hold = true } = {}): Promise<boolean> {
    for (const entry of entries)
      this.#unwritten.set(entry.id, { entry, isHeld: hold && holdPending(entry) });
    this.#tabs.postMessage(entries);
    this.#take(entries);
    return this.save();
  }

  #take(entries: readonly Entry[]): void {
    const news = entries.filter((entry) => {
      const isNews = entry.revision > (this.#slots.get(entry.id)?.entry.revision ?? -1);
      if (isNews) this.#slots.set(entry.id, this.#slotOf(entry));
      return isNews;
    });
    if (news.length === 0) return;
    this.#list = undefined;
    for (const listener of this.#listeners) listener();
  }

  #slotOf(entry: Entry): Slot<T> {
    let slot: Slot<T> = { entry };
    try {
      if (entry.data !== undefined) slot = { entry, record: this.#read(entry) };
    } catch (error) {
      slot = { entry, fault: error instanceof NewerVersionError ? 'newer' : 'damaged' };
    }
    reportProblem(`${entry.store}:${entry.id}`, slot.fault);
    return slot;
  }

  #read(envelope: unknown): T {
    return this.#definition.schema.parse(upToDate(envelope, this.#definition));
  }
}

/** Call it in a file whose name ends in `store.ts`, which is where a backup looks for stores. */
export function defineRecords<T extends Identified>(
  definition: RecordsDefinition<T>,
): RecordStore<T> {
  const store = new RecordStore(definition);
  RECORD_STORES.set(definition.name, store as unknown as RecordStore<Identified>);
  return store;
}

/** Resolves once the stores of all loaded code have their records. Every screen waits for it. */
export async function recordsReady(): Promise<void> {
  await Promise.all([...RECORD_STORES.values()].map(({ ready }) => ready));
}

export function useRecords<T extends Identified>(store: RecordStore<T>): readonly T[] {
  use(store.ready);
  return useSyncExternalStore(store.subscribe, store.get);
}
