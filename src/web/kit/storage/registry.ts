import type { Envelope, Scope } from './definition.ts';

/** What backups and recovery ask of a value and of a kind of record alike. */
export interface AnyStore {
  readonly scope: Scope;
  /** Resolves once what is stored has been read. */
  readonly ready?: Promise<void>;
  subscribe(listener: () => void): () => void;
  /** Writes what is only in memory. Tells whether all of it will now outlast the tab. */
  save(): boolean | Promise<boolean>;
  /** Nothing if there is nothing to export. */
  toEnvelope(): Envelope | undefined;
  /** Checks exported data, and returns the step that merges it in and tells whether it was stored. */
  prepareImport(envelope: unknown): () => boolean | Promise<boolean>;
  /** The stored texts that this version cannot use, by a name for each. */
  unreadable(): Record<string, string>;
  readonly isDamaged: boolean;
  discardDamaged(): void;
}

/** The stores of all loaded code, by name. */
export const STORES = new Map<string, AnyStore>();

/** Every screen waits for it. */
export async function storesReady(): Promise<void> {
  await Promise.all([...STORES.values()].map(({ ready }) => ready));
}

let loadDefinitions: (() => Promise<unknown>) | undefined;

/** Stores load with their features, which only the shell knows. */
export function setStoreLoader(load: () => Promise<unknown>): void {
  loadDefinitions = load;
}

/** Also those of screens that have not been opened. */
export async function allStores(): Promise<ReadonlyMap<string, AnyStore>> {
  await loadDefinitions?.();
  await storesReady();
  return STORES;
}
