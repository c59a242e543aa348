import { DAMAGED_PREFIX, entriesUnder } from './keys.ts';
import { reportProblem } from './problems.ts';
import { STORES } from './registry.ts';

export function hasDamagedData(): boolean {
  return (
    entriesUnder(DAMAGED_PREFIX).length > 0 || [...STORES.values()].some((store) => store.isDamaged)
  );
}

/** Deletes all that could not be read, at the user's wish. */
export function discardDamagedData(): void {
  for (const [name] of entriesUnder(DAMAGED_PREFIX)) {
    localStorage.removeItem(DAMAGED_PREFIX + name);
    reportProblem(name, undefined);
  }
  for (const store of STORES.values()) store.discardDamaged();
  saveUnsaved();
}

/** Tries again to write what is only in memory, after room has been made. */
export function saveUnsaved(): void {
  for (const store of STORES.values()) void store.save();
}
