import { create } from 'zustand';
import { DAMAGED_PREFIX } from './keys.ts';

/**
 * `blocked`: the browser allows no storage at all. `silent`: its database has not answered.
 * `newer`: a later version of the app wrote it.
 */
export type StorageProblem = 'full' | 'blocked' | 'silent' | 'damaged' | 'newer';

/** What is wrong, by the name of the store. */
export const useStorageProblems = create<Readonly<Record<string, StorageProblem>>>(() => ({}));

export function reportProblem(name: string, problem: StorageProblem | undefined): void {
  const { [name]: known, ...others } = useStorageProblems.getState();
  if (known === problem) return;
  useStorageProblems.setState(problem ? { ...others, [name]: problem } : others, true);
}

export function hasProblem(problem: StorageProblem): boolean {
  return Object.values(useStorageProblems.getState()).includes(problem);
}

/** Why a write failed. */
export function problemOf(error: unknown): StorageProblem {
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

/** Keeps a text that cannot be read until the user discards it. Tells whether there was room. */
export function setAside(name: string, text: string): boolean {
  const dated = `${name}:${Date.now()}`;
  try {
    localStorage.setItem(DAMAGED_PREFIX + dated, text);
  } catch {
    return false;
  }
  reportProblem(dated, 'damaged');
  return true;
}
