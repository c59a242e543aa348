import { useSyncExternalStore } from 'react';
import { DAMAGED_PREFIX, STORE_PREFIX } from './keys.ts';
import { problemOf, reportProblem } from './problems.ts';

export interface StoreDefinition<T> {
  readonly name: string;
  readonly version: number;
  readonly initial: T;
  /** Throws on data of the wrong shape. A `zod/mini` schema fits. */
  readonly schema: { parse(data: unknown): T };
  /** Brings data of an earlier version up to this one. */
  migrate?(data: unknown, version: number): unknown;
  /** What can still be read of data that the schema refuses. */
  salvage?(data: unknown): T;
  /** Joins imported data with what is here. Without it, the import replaces it. */
  merge?(current: T, imported: T): T;
}

/** A value with the version of its format, as it is stored and exported. */
export interface Envelope {
  readonly version: number;
  readonly data: unknown;
}

/** Why a stored text is not ours to replace. */
type Lock = 'newer' | 'damaged';

export class NewerVersionError extends Error {}

/** An envelope's data in the present version of its format. */
export function upToDate(
  envelope: unknown,
  { version: current, migrate }: Pick<StoreDefinition<unknown>, 'version' | 'migrate'>,
): unknown {
  const { version, data } = envelope as Envelope;
  if (!Number.isInteger(version)) throw new TypeError('Stored data has no version');
  if (version > current) throw new NewerVersionError();
  return version < current && migrate ? migrate(data, version) : data;
}

/** Every store that has been defined, by name. */
export const STORES = new Map<string, Store<unknown>>();

/**
 * A value in `localStorage`. What cannot be read is never written over, and what cannot be
 * written stays in memory, where it can still be exported.
 */
export class Store<T> {
  readonly #definition: StoreDefinition<T>;
  readonly #key: string;
  readonly #listeners = new Set<() => void>();
  #value: T;
  /** The stored text as last seen, by which another tab's change is noticed. */
  #text: string | null = null;
  #unsaved = false;
  #locked: Lock | undefined;

  constructor(definition: StoreDefinition<T>) {
    this.#definition = definition;
    this.#key = STORE_PREFIX + definition.name;
    this.#value = definition.initial;
    this.refresh();
    globalThis.addEventListener?.('storage', ({ key }) => {
      if (key === this.#key || key === null) this.refresh();
    });
  }

  /** Whether the value exists only in this tab's memory. */
  get unsaved(): boolean {
    return this.#unsaved;
  }

  get locked(): Lock | undefined {
    return this.#locked;
  }

  readonly get = (): T => this.#value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  set(value: T): void {
    this.update(() => value);
  }

  /** Applies `change` to the latest value, even one that another tab has only just written. */
  update(change: (value: T) => T): void {
    this.refresh();
    const value = change(this.#value);
    if (value === this.#value) return;
    this.#value = value;
    this.#unsaved = true;
    this.#write();
    this.#notify();
  }

  /** Writes a value that is only in memory, if that is possible now. */
  save(): void {
    this.refresh();
    this.#write();
  }

  #write(): void {
    if (!this.#unsaved || this.#locked) return;
    const text = JSON.stringify(this.toEnvelope());
    try {
      localStorage.setItem(this.#key, text);
      this.#text = text;
      this.#unsaved = false;
      reportProblem(this.#definition.name, undefined);
    } catch (error) {
      reportProblem(this.#definition.name, problemOf(error));
    }
  }

  /** Takes in whatever has been stored since the last look. */
  refresh(): void {
    let text: string | null;
    try {
      text = localStorage.getItem(this.#key);
    } catch {
      return;
    }
    if (text === this.#text) return;
    this.#text = text;
    try {
      const stored = text === null ? this.#definition.initial : this.#read(JSON.parse(text));
      this.#value = this.#unsaved ? this.#merge(stored, this.#value) : stored;
      if (this.#locked) reportProblem(this.#definition.name, undefined);
      this.#locked = undefined;
    } catch (error) {
      if (error instanceof NewerVersionError) this.#locked = 'newer';
      else {
        this.#salvage(text ?? '');
        this.#locked = this.#setAside(text ?? '') ? undefined : 'damaged';
      }
      if (this.#locked) reportProblem(this.#definition.name, this.#locked);
      // What this tab had read before is now the only good copy.
      this.#unsaved ||= this.#value !== this.#definition.initial;
      this.#write();
    }
    this.#notify();
  }

  /** For damaged data that there was no room to set aside. */
  discardIfDamaged(): void {
    if (this.#locked !== 'damaged') return;
    localStorage.removeItem(this.#key);
    this.refresh();
  }

  toEnvelope(): Envelope {
    return { version: this.#definition.version, data: this.#value };
  }

  /** Checks exported data, and returns the step that takes it in and tells whether it was stored. */
  prepareImport(envelope: unknown): () => boolean {
    const imported = this.#read(envelope);
    return () => {
      this.update((current) => this.#merge(current, imported));
      return !this.#unsaved;
    };
  }

  #read(envelope: unknown): T {
    return this.#definition.schema.parse(upToDate(envelope, this.#definition));
  }

  #salvage(text: string): void {
    const { salvage } = this.#definition;
    try {
      if (salvage)
        this.#value = this.#merge(
          this.#value,
          salvage(upToDate(JSON.parse(text), this.#definition)),
        );
    } catch {
      // Nothing in it can be told apart; the whole text is set aside.
    }
  }

  #merge(current: T, imported: T): T {
    return this.#definition.merge ? this.#definition.merge(current, imported) : imported;
  }

  #setAside(text: string): boolean {
    const name = `${this.#definition.name}:${Date.now()}`;
    try {
      localStorage.setItem(DAMAGED_PREFIX + name, text);
      localStorage.removeItem(this.#key);
    } catch {
      return false;
    }
    this.#text = null;
    reportProblem(name, 'damaged');
    return true;
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

/** A `salvage` for lists, so that one damaged item does not take the others with it. */
export function readableItems<Item>(itemSchema: {
  safeParse(data: unknown): { data?: Item };
}): (data: unknown) => Item[] {
  return (data) => (data as unknown[]).flatMap((item) => itemSchema.safeParse(item).data ?? []);
}

/** Call it in a file whose name ends in `store.ts`, which is where an import looks for stores. */
export function defineStore<T>(definition: StoreDefinition<T>): Store<T> {
  const store = new Store(definition);
  STORES.set(definition.name, store as Store<unknown>);
  return store;
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
