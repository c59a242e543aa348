import * as z from 'zod/mini';
import { DEFAULT_PREFERENCES, type Preferences } from '../../../board/host/host.ts';
import { defineStore, useStore } from '../../kit/storage/versioned.ts';

const schema = z.object({
  mode: z.enum(['auto', 'flat', 'stack', 'cube', 'both']),
  axis: z.enum(['level', 'file', 'rank']),
  layout: z.enum(['auto', 'all', 'one']),
  confirmTouch: z.boolean(),
  figurines: z.boolean(),
  aids: z.object({
    covered: z.boolean(),
    previews: z.boolean(),
    threats: z.boolean(),
    attackers: z.boolean(),
    classes: z.boolean(),
    escapes: z.boolean(),
    promotion: z.boolean(),
    recede: z.boolean(),
    neighbours: z.boolean(),
  }),
});

export const preferencesStore = defineStore<Preferences>({
  name: 'board',
  version: 2,
  schema,
  initial: DEFAULT_PREFERENCES,
  // Version 1 had fewer choices.
  migrate(data) {
    const old = data as Preferences;
    return { ...DEFAULT_PREFERENCES, ...old, aids: { ...DEFAULT_PREFERENCES.aids, ...old.aids } };
  },
});

export function usePreferences(): Preferences {
  return useStore(preferencesStore);
}

export const changePreferences = preferencesStore.patch;
