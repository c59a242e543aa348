import * as z from 'zod/mini';
import { create } from 'zustand';
import { defineStore } from './versioned.ts';

/** Firefox puts the question to the user, who should not see it at every visit. */
const ASK_AGAIN_MS = 30 * 24 * 60 * 60 * 1000;

export const persistenceStore = defineStore({
  name: 'persistence',
  version: 1,
  schema: z.object({ askedAt: z.number(), dismissed: z.array(z.string()) }),
  initial: { askedAt: 0, dismissed: [] },
  scope: 'browser',
});

/** Whether the browser has promised to keep the app's data, once that is known. */
export const useIsPersistent = create<boolean | undefined>(() => undefined);

/** Plain HTTP has no `navigator.storage`, and so no promise. */
export async function checkPersistence(): Promise<void> {
  useIsPersistent.setState((await navigator.storage?.persisted()) ?? false, true);
}

export async function requestPersistence(): Promise<void> {
  persistenceStore.patch({ askedAt: Date.now() });
  useIsPersistent.setState((await navigator.storage?.persist()) ?? false, true);
}

/** Call it when the user has something to lose. */
export function protectStorage(): Promise<void> {
  const isDue = Date.now() - persistenceStore.get().askedAt > ASK_AGAIN_MS;
  return isDue ? requestPersistence() : checkPersistence();
}
