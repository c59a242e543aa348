import { DAMAGED_PREFIX, entriesUnder } from './keys.ts';
import { reportProblem } from './problems.ts';
import { RECORD_STORES } from './records.ts';
import { STORES, type Store } from './versioned.ts';

/** All that is kept in `localStorage`, by name. */
export function localStores(): Map<string, Store<unknown>> {
  const stores = new Map(STORES);
  for (const [name, { earlierList }] of RECORD_STORES)
    if (earlierList) stores.set(name, earlierList as Store<unknown>);
  return stores;
}

export function hasDamagedData(): boolean {
  return (
    entriesUnder(DAMAGED_PREFIX).length > 0 ||
    [...localStores().values()].some((store) => store.locked === 'damaged') ||
    [...RECORD_STORES.values()].some((store) => store.unreadable('damaged').length > 0)
  );
}

/** Deletes all that could not be read, at the user's wish. */
export function discardDamagedData(): void {
  for (const [name] of entriesUnder(DAMAGED_PREFIX)) {
    localStorage.removeItem(DAMAGED_PREFIX + name);
    reportProblem(name, undefined);
  }
  for (const store of localStores().values()) store.discardIfDamaged();
  for (const store of RECORD_STORES.values())
    for (const { id } of store.unreadable('damaged')) store.delete(id);
  saveUnsaved();
}

/** Tries again to write what is only in memory, after room has been made. */
export function saveUnsaved(): void {
  for (const store of [...STORES.values(), ...RECORD_STORES.values()]) void store.save();
}
