import * as z from 'zod/mini';
import { defineStore, useStore } from '../../kit/storage/versioned.ts';

export const LINE_COUNTS = [1, 2, 3, 4, 5] as const;

const schema = z.object({
  engine: z.boolean(),
  lines: z.literal(LINE_COUNTS),
  arrows: z.boolean(),
  effort: z.enum(['quick', 'standard', 'deep']),
});

export type Preferences = z.infer<typeof schema>;

const preferencesStore = defineStore<Preferences>({
  name: 'analysis-preferences',
  version: 1,
  schema,
  initial: { engine: true, lines: 3, arrows: true, effort: 'standard' },
});

export function usePreferences(): Preferences {
  return useStore(preferencesStore);
}

export const changePreferences = preferencesStore.patch;
