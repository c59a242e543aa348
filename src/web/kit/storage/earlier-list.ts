import * as z from 'zod/mini';
import { STORE_PREFIX } from './keys.ts';
import type { Entry } from './record-database.ts';
import { readableItems, Store } from './versioned.ts';

/** So long after the list last changed, no tab of the version that wrote it is taken to be open. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const SECOND_COPY = '_2';

/** FNV-1a. */
function digestOf(text: string): number {
  let digest = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    digest = Math.imul(digest ^ text.charCodeAt(index), 0x01000193);
  return digest;
}

type Known<T> = { readonly entry: Entry; readonly record?: T } | undefined;

/**
 * The list in `localStorage` in which Triagonal 0.1 kept all records of a kind. A tab of that
 * version may still be open and working on it, so it stays in place and is copied as it changes.
 */
export class EarlierList<T extends { readonly id: string }> {
  readonly list: Store<T[]>;
  readonly #name: string;
  readonly #digest: (record: T) => number;

  constructor(name: string, schema: z.ZodMiniType<T>, contentOf: (record: T) => string) {
    this.#name = name;
    this.#digest = (record) => digestOf(contentOf(record));
    this.list = new Store({
      name,
      version: 1,
      initial: [],
      schema: z.array(schema),
      salvage: readableItems(schema),
    });
  }

  /** What is new or changed in the list. A record that has changed here too is kept twice. */
  changes(known: (id: string) => Known<T>): { record: T; origin: Entry['origin'] }[] {
    return this.list.get().flatMap((listed) => {
      const digest = this.#digest(listed);
      for (let { id } = listed; ; id += SECOND_COPY) {
        const { entry, record } = known(id) ?? {};
        if (entry?.origin?.digest === digest) return [];
        if (entry && entry.data === undefined && !known(id + SECOND_COPY)) return [];
        const here = record && this.#digest(record);
        if (!entry || here === digest || (record && here === entry.origin?.digest))
          return { record: { ...listed, id }, origin: { digest, at: Date.now() } };
      }
    });
  }

  delete(id: string): void {
    if (this.list.get().some((record) => record.id === id))
      this.list.update((records) => records.filter((record) => record.id !== id));
  }

  /** Call it only when the database holds all of the list. */
  removeIfAbandoned(stored: readonly Entry[]): void {
    const isRecent = ({ origin }: Entry): boolean => Date.now() - (origin?.at ?? 0) < KEPT_MS;
    if (this.list.get().length === 0 || this.list.locked || stored.some(isRecent)) return;
    localStorage.removeItem(STORE_PREFIX + this.#name);
    this.list.refresh();
  }
}
