import { use, useSyncExternalStore } from 'react';
import { Changing } from '../../../exercise/changing.ts';
import {
  type Definition,
  type Envelope,
  NewerVersionError,
  readEnvelope,
  type Scope,
} from './definition.ts';
import { earlierList } from './earlier-list.ts';
import { canonical, digestOf, ranked } from './merging.ts';
import { hasProblem, problemOf, reportProblem } from './problems.ts';
import {
  type Entry,
  eraseEntries,
  holdPending,
  pendingEntries,
  readEntries,
  releasePending,
  writeEntries,
} from './record-database.ts';
import { type AnyStore, STORES } from './registry.ts';

interface Identified {
  readonly id: string;
}

interface RecordsDefinition<T> extends Definition<T> {
  /** `account` unless given. */
  readonly scope?: Extract<Scope, 'account' | 'browser'>;
  /** When a record was last touched. `get` has the latest first. */
  touchedAt(record: T): number;
  /** What a person has made of a record, as text: not when they saw it, or from which side. */
  work(record: T): string;
  /**
   * Joins two copies of one record: from two tabs, an export or another device. It loses nothing,
   * and gives the same result in either order. If they have parted it gives nothing, and both are
   * kept. Without it, copies have parted unless their `work` is the same.
   */
  merge?(mine: T, theirs: T): T | undefined;
}

interface MergeOptions {
  /** Of copies that have parted, theirs keeps the id. Otherwise the later one does. */
  readonly yields?: boolean;
  readonly onParted?: () => void;
}

interface Slot<T> {
  readonly entry: Entry;
  readonly record?: T;
  readonly fault?: 'newer' | 'damaged';
  /** This tab wrote it. */
  readonly isOwn?: boolean;
}

/** A deletion outranks whatever a tab that has not yet heard of it goes on to write. */
const DELETION_STEP = 1000;

/** Some browsers' databases never answer. After this long, the app opens without. */
const PATIENCE_MS = 4000;

/**
 * Records in IndexedDB, all of which are also in memory: once `ready`, reading and changing them
 * is synchronous. What cannot be read is never written over.
 */
export class RecordStore<T extends Identified> extends Changing implements AnyStore {
  readonly scope: Scope;
  readonly ready: Promise<void>;
  readonly definition: RecordsDefinition<T>;
  readonly #slots = new Map<string, Slot<T>>();
  /** Changes that the database does not have yet, and whether each would outlast the tab. */
  readonly #unwritten = new Map<string, { entry: Entry; isHeld: boolean }>();
  readonly #tabs: BroadcastChannel;
  #list: readonly T[] | undefined;

  constructor(definition: RecordsDefinition<T>) {
    super();
    this.definition = definition;
    this.scope = definition.scope ?? 'account';
    this.#tabs = new BroadcastChannel(`triagonal:${definition.name}`);
    this.#tabs.onmessage = ({ data }) =>
      data.erased ? this.#forget(data.erased) : this.#hear(data);
    this.ready = this.load().then(() => {
      // Marked so, React's `use` reads it without suspending.
      Object.assign(this.ready, { status: 'fulfilled' });
    });
    // A page that comes back from the browser's history has missed the other tabs' messages.
    globalThis.addEventListener?.('pageshow', ({ persisted }) => persisted && this.load());
  }

  readonly get = (): readonly T[] => {
    const { touchedAt } = this.definition;
    this.#list ??= [...this.#slots.values()]
      .flatMap(({ record }) => record ?? [])
      .sort((a, b) => touchedAt(b) - touchedAt(a));
    return this.#list;
  };

  find(id: string): T | undefined {
    return this.#slots.get(id)?.record;
  }

  /** Also if it has been deleted, or cannot be read. */
  has(id: string): boolean {
    return this.#slots.has(id);
  }

  isDeleted(id: string): boolean {
    return this.has(id) && this.#slots.get(id)?.entry.data === undefined;
  }

  put(record: T): void {
    if (!this.#slots.get(record.id)?.fault) void this.#change([this.#entryOf(record.id, record)]);
  }

  delete(id: string): void {
    void this.#change([this.#entryOf(id, undefined)]);
  }

  unreadable(): Record<string, string> {
    const faulty = [...this.#slots.values()].filter(({ fault }) => fault);
    return Object.fromEntries(
      faulty.map(({ entry }) => [`${entry.store}:${entry.id}`, JSON.stringify(entry)]),
    );
  }

  get isDamaged(): boolean {
    return [...this.#slots.values()].some(({ fault }) => fault === 'damaged');
  }

  discardDamaged(): void {
    for (const [id, { fault }] of this.#slots) if (fault === 'damaged') this.delete(id);
  }

  /** Takes in what is stored. If the database is slow to answer, that happens after this resolves. */
  load(): Promise<void> {
    const { name } = this.definition;
    // Before the database is read, so that an entry on its way there is seen in one or the other.
    const pending = pendingEntries(name);
    for (const entry of pending)
      if (!this.#unwritten.has(entry.id)) this.#unwritten.set(entry.id, { entry, isHeld: true });
    this.#take(pending);
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(reportProblem(`${name}/reading`, 'silent'));
      const timer = setTimeout(giveUp, hasProblem('silent') ? 0 : PATIENCE_MS);
      void readEntries(name)
        .catch(() => undefined)
        .then((stored) => {
          clearTimeout(timer);
          reportProblem(`${name}/reading`, stored ? undefined : 'blocked');
          this.#take(stored ?? []);
          void this.#adoptEarlierList();
          resolve();
        });
    });
  }

  async save(): Promise<boolean> {
    const { name } = this.definition;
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
    return { version: this.definition.version, data: this.get() };
  }

  prepareImport(envelope: unknown): () => Promise<boolean> {
    const { version, data } = envelope as Envelope;
    if (version > this.definition.version) throw new NewerVersionError();
    const theirs = (data as unknown[]).map((item) =>
      readEnvelope({ version, data: item }, this.definition),
    );
    return () => this.mergeIn(theirs);
  }

  /** Resolves to whether it was stored. */
  mergeIn(theirs: readonly T[], { yields, onParted }: MergeOptions = {}): Promise<boolean> {
    const records = theirs.flatMap((record) => this.#merged(record, yields));
    const ids = new Set(theirs.map(({ id }) => id));
    if (records.some(({ id }) => !ids.has(id))) onParted?.();
    return this.replace(records.map((record) => [record.id, record]));
  }

  /** Puts or deletes many at once. Resolves to whether that was stored. */
  replace(changes: readonly (readonly [id: string, record: T | undefined])[]): Promise<boolean> {
    return this.#change(
      changes.map(([id, record]) => this.#entryOf(id, record)),
      { hold: false },
    );
  }

  /** Leaves no trace of any other record, not even that it was deleted. */
  async eraseAllBut(kept: ReadonlySet<string>): Promise<void> {
    const { name } = this.definition;
    const erased = [...this.#slots]
      .filter(([id, { fault }]) => !fault && !kept.has(id))
      .map(([id]) => id);
    this.#tabs.postMessage({ erased });
    this.#forget(erased);
    await eraseEntries(name, erased);
  }

  #forget(ids: readonly string[]): void {
    for (const id of ids) {
      this.#slots.delete(id);
      this.#unwritten.delete(id);
    }
    this.#changed();
  }

  /** What to put so that nothing of `theirs`, or of the record here with its id, is lost. */
  #merged(theirs: T, yields = false): T[] {
    const { merge, work, touchedAt } = this.definition;
    const copyOf = (record: T): T[] =>
      this.#merged({
        ...record,
        id: `${record.id}_${(digestOf(work(record)) >>> 0).toString(36)}`,
      });
    const { record: mine, fault } = this.#slots.get(theirs.id) ?? {};
    if (fault) return copyOf(theirs);
    if (!mine) return [theirs];
    if (JSON.stringify(mine) === JSON.stringify(theirs)) return [];
    const [later, earlier] = ranked(mine, theirs, touchedAt);
    const joined = merge ? merge(mine, theirs) : work(mine) === work(theirs) && later;
    if (!joined && yields) return [theirs, ...copyOf(mine)];
    const kept = joined || later;
    return [
      ...(canonical(kept) === canonical(mine) ? [] : [kept]),
      ...(joined ? [] : copyOf(earlier)),
    ];
  }

  /** Of two changes at one moment the higher revision counts, and the other's tab merges its own in. */
  #hear(entries: readonly Entry[]): void {
    const overtaken = entries.flatMap(({ id, revision, parent, data }) => {
      const { entry, record, isOwn } = this.#slots.get(id) ?? {};
      const isLost = isOwn && entry && revision > entry.revision && parent !== entry.revision;
      return isLost && record && data ? [record] : [];
    });
    this.#take(entries);
    if (overtaken.length > 0) void this.mergeIn(overtaken);
  }

  async #adoptEarlierList(): Promise<void> {
    const list = earlierList(this.definition);
    if (!list) return void this.save();
    // Triagonal 0.2 copied the list and left it in place.
    const copied = new Set(
      [...this.#slots.values()].map(
        ({ entry }) => entry.origin && `${entry.id.replace(/(_2)+$/, '')} ${entry.origin.digest}`,
      ),
    );
    const news = list.records.filter((record) => {
      return (
        !this.isDeleted(record.id) &&
        !copied.has(`${record.id} ${digestOf(this.definition.work(record))}`)
      );
    });
    if (await this.mergeIn(news)) list.remove();
  }

  #entryOf(id: string, data: T | undefined): Entry {
    const { name: store, version } = this.definition;
    const parent = this.#slots.get(id)?.entry.revision;
    // The fraction decides between two tabs that change a record at the same moment.
    const revision = Math.floor(parent ?? 0) + (data ? 1 : DELETION_STEP) + Math.random();
    return { store, id, version, revision, parent, data };
  }

  #change(entries: readonly Entry[], { hold = true } = {}): Promise<boolean> {
    for (const entry of entries)
      this.#unwritten.set(entry.id, { entry, isHeld: hold && holdPending(entry) });
    this.#tabs.postMessage(entries);
    this.#take(entries, true);
    return this.save();
  }

  #take(entries: readonly Entry[], isOwn = false): void {
    const news = entries.filter((entry) => {
      const isNews = entry.revision > (this.#slots.get(entry.id)?.entry.revision ?? -1);
      if (isNews) this.#slots.set(entry.id, { ...this.#slotOf(entry), isOwn });
      return isNews;
    });
    if (news.length > 0) this.#changed();
  }

  #changed(): void {
    this.#list = undefined;
    this.notify();
  }

  #slotOf(entry: Entry): Slot<T> {
    let slot: Slot<T> = { entry };
    try {
      if (entry.data !== undefined) slot = { entry, record: readEnvelope(entry, this.definition) };
    } catch (error) {
      slot = { entry, fault: error instanceof NewerVersionError ? 'newer' : 'damaged' };
    }
    reportProblem(`${entry.store}:${entry.id}`, slot.fault);
    return slot;
  }
}

export function newRecordId(): string {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return high.toString(36) + low.toString(36);
}

/** A collection that grows. List its module in `shell/stores.ts`. */
export function defineRecords<T extends Identified>(
  definition: RecordsDefinition<T>,
): RecordStore<T> {
  const store = new RecordStore(definition);
  STORES.set(definition.name, store);
  return store;
}

export function useRecords<T extends Identified>(store: RecordStore<T>): readonly T[] {
  use(store.ready);
  return useSyncExternalStore(store.subscribe, store.get);
}
