import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { RecordStore } from '../records.ts';
import { STORES } from '../registry.ts';
import { Store } from '../versioned.ts';

/** Empties IndexedDB and `localStorage`, whose `quota` in characters a test can lower. */
export function installFakeStorage() {
  const items = new Map<string, string>();
  const storage = {
    items,
    quota: Infinity,
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => void items.delete(key),
    setItem(key: string, text: string) {
      const size = [...new Map(items).set(key, text).values()].join('').length;
      if (size > storage.quota) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('indexedDB', new IDBFactory());
  for (const store of STORES.values())
    if (store instanceof RecordStore) for (const { id } of store.get()) store.delete(id);
  items.clear();
  for (const store of STORES.values()) if (store instanceof Store) store.refresh();
  return storage;
}
