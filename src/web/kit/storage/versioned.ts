import { useSyncExternalStore } from 'react';
import { Changing } from '../../../exercise/changing.ts';
import {
  type Definition,
  type Envelope,
  NewerVersionError,
  readEnvelope,
  type Scope,
  upToDate,
} from './definition.ts';
import { STORE_PREFIX } from './keys.ts';
import { problemOf, reportProblem, setAside } from './problems.ts';
import { type AnyStore, STORES } from './registry.ts';

interface Merging<T> {
  /**
   * Joins two values that have each changed: in two tabs, in an export or on another device. It
   * loses nothing, and gives the same result in either order. `base`, where it is known, is the
   * value that both came from, by which a removal can be told from what the other side never had.
   */
  merge(mine: T, theirs: T, base?: T): T;
}

type StoreDefinition<T> = Definition<T> & {
  readonly initial: T;
  /** What can still be read of data that the schema refuses. */
  salvage?(data: unknown): T;
  /** For a value that may tell of an account's games or records: what stays of it at signing out. */
  withoutAccount?(value: T): T;
} & (
    | ({ readonly scope: 'account' } & Merging<T>)
    | ({ readonly scope?: Exclude<Scope, 'account'> } & Partial<Merging<T>>)
  );

/** Why a stored text is not ours to replace. */
type Lock = 'newer' | 'damaged';

/**
 * A value in `localStorage`. What cannot be read is never written over, and what cannot be
 * written stays in memory, where it can still be exported.
 */
export class Store<T> extends Changing implements AnyStore {
  readonly scope: Scope;
  readonly definition: StoreDefinition<T>;
  readonly #key: string;
  #value: T;
  /** The stored text as last seen, by which another tab's change is noticed. */
  #text: string | null = null;
  #unsaved = false;
  #locked: Lock | undefined;

  constructor(definition: StoreDefinition<T>) {
    super();
    this.definition = definition;
    this.scope = definition.scope ?? 'preference';
    this.#key = STORE_PREFIX + definition.name;
    this.#value = definition.initial;
    this.refresh();
    globalThis.addEventListener?.('storage', ({ key }) => {
      if (key === this.#key || key === null) this.refresh();
    });
  }

  get isDamaged(): boolean {
    return this.#locked === 'damaged';
  }

  get locked(): Lock | undefined {
    return this.#locked;
  }

  readonly get = (): T => this.#value;

  set(value: T): void {
    this.update(() => value);
  }

  /** Changes some fields of a value that is an object. */
  readonly patch = (changes: Partial<T>): void =>
    this.update((value) => ({ ...value, ...changes }));

  /** Applies `change` to the latest value, even one that another tab has only just written. */
  update(change: (value: T) => T): void {
    this.refresh();
    const value = change(this.#value);
    if (value === this.#value) return;
    this.#value = value;
    this.#unsaved = true;
    this.#write();
    this.notify();
  }

  save(): boolean {
    this.refresh();
    this.#write();
    return !this.#unsaved;
  }

  #write(): void {
    if (!this.#unsaved || this.#locked) return;
    const text = JSON.stringify({ version: this.definition.version, data: this.#value });
    try {
      localStorage.setItem(this.#key, text);
      this.#text = text;
      this.#unsaved = false;
      reportProblem(this.definition.name, undefined);
    } catch (error) {
      reportProblem(this.definition.name, problemOf(error));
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
      const stored =
        text === null ? this.definition.initial : readEnvelope(JSON.parse(text), this.definition);
      this.#value = this.#unsaved ? this.#merge(stored, this.#value) : stored;
      if (this.#locked) reportProblem(this.definition.name, undefined);
      this.#locked = undefined;
    } catch (error) {
      if (error instanceof NewerVersionError) this.#locked = 'newer';
      else {
        this.#salvage(text ?? '');
        this.#locked = this.#setAside(text ?? '') ? undefined : 'damaged';
      }
      if (this.#locked) reportProblem(this.definition.name, this.#locked);
      // What this tab had read before is now the only good copy.
      this.#unsaved ||= this.#value !== this.definition.initial;
      this.#write();
    }
    this.notify();
  }

  /** For damaged data that there was no room to set aside. */
  discardDamaged(): void {
    if (!this.isDamaged) return;
    localStorage.removeItem(this.#key);
    this.refresh();
  }

  /** Back to the initial value, with nothing stored. */
  erase(): void {
    this.set(this.definition.initial);
    if (this.#locked || this.#text === null) return;
    this.#unsaved = false;
    localStorage.removeItem(this.#key);
    this.#text = null;
  }

  unreadable(): Record<string, string> {
    return this.#locked ? { [this.definition.name]: this.#text ?? '' } : {};
  }

  toEnvelope(): Envelope | undefined {
    this.refresh();
    const hasValue = this.#unsaved || (this.#text !== null && !this.#locked);
    return hasValue ? { version: this.definition.version, data: this.#value } : undefined;
  }

  prepareImport(envelope: unknown): () => boolean {
    // Earlier versions exported these too.
    if (this.scope === 'browser') return () => true;
    const theirs = readEnvelope(envelope, this.definition);
    return () => {
      this.update((mine) => {
        if (mine === this.definition.initial) return theirs;
        return this.scope === 'draft' ? mine : this.#merge(mine, theirs);
      });
      return !this.#unsaved;
    };
  }

  #salvage(text: string): void {
    const { salvage } = this.definition;
    try {
      if (salvage)
        this.#value = this.#merge(
          this.#value,
          salvage(upToDate(JSON.parse(text), this.definition)),
        );
    } catch {
      // Nothing in it can be told apart; the whole text is set aside.
    }
  }

  /** Without a `merge`, the later choice stands. */
  #merge(earlier: T, later: T): T {
    return this.definition.merge ? this.definition.merge(earlier, later) : later;
  }

  #setAside(text: string): boolean {
    if (!setAside(this.definition.name, text)) return false;
    localStorage.removeItem(this.#key);
    this.#text = null;
    return true;
  }
}

/** A `salvage` for lists, so that one damaged item does not take the others with it. */
export function readableItems<Item>(schema: Definition<Item>['schema']): (data: unknown) => Item[] {
  return (data) =>
    (data as unknown[]).flatMap((item) => {
      try {
        return [schema.parse(item)];
      } catch {
        return [];
      }
    });
}

/** A small value. List its module in `shell/stores.ts`. */
export function defineStore<T>(definition: StoreDefinition<T>): Store<T> {
  const store = new Store(definition);
  STORES.set(definition.name, store);
  return store;
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
