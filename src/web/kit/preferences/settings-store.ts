import * as z from 'zod/mini';
import { defineStore, useStore } from '../storage/versioned.ts';

const schema = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  language: z.enum(['system', 'en', 'de']),
  motion: z.enum(['system', 'reduced']),
  sound: z.boolean(),
  premoves: z.boolean(),
});

export type Settings = z.infer<typeof schema>;

export const settingsStore = defineStore<Settings>({
  name: 'settings',
  version: 1,
  schema,
  initial: { theme: 'system', language: 'system', motion: 'system', sound: true, premoves: true },
});

export function useSettings(): Settings {
  return useStore(settingsStore);
}

export const changeSettings = settingsStore.patch;
