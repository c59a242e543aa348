/** A static host may serve other apps from the same origin, so every key is prefixed. */
export const STORE_PREFIX = 'triagonal:';
/** Unreadable entries are moved here, untouched, until their owner discards them. */
export const DAMAGED_PREFIX = 'triagonal-damaged:';
/** Changes on their way to IndexedDB. */
export const PENDING_PREFIX = 'triagonal-pending:';

/** The stored texts whose keys start with `prefix`, by the rest of the key. */
export function entriesUnder(prefix: string): [name: string, text: string][] {
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '')
      .filter((key) => key.startsWith(prefix))
      .map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? '']);
  } catch {
    return [];
  }
}
