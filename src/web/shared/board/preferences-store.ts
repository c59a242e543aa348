import * as z from 'zod/mini';
import { DEFAULT_AIDS } from '../../../board/model/aids.ts';
import { defineStore, useStore } from '../../kit/storage/versioned.ts';

const schema = z.object({
  mode: z.enum(['flat', 'cube', 'both']),
  axis: z.enum(['level', 'file', 'rank']),
  /** `auto` shows all slices unless their cells would be too small. */
  layout: z.enum(['auto', 'all', 'one']),
  confirmTouch: z.boolean(),
  aids: z.object({
    covered: z.boolean(),
    previews: z.boolean(),
    threats: z.boolean(),
    attackers: z.boolean(),
    classes: z.boolean(),
    escapes: z.boolean(),
    promotion: z.boolean(),
  }),
});

export type Preferences = z.infer<typeof schema>;

export const preferencesStore = defineStore<Preferences>({
  name: 'board',
  version: 1,
  schema,
  initial: { mode: 'flat', axis: 'level', layout: 'auto', confirmTouch: false, aids: DEFAULT_AIDS },
});

export function usePreferences(): Preferences {
  return useStore(preferencesStore);
}

export function changePreferences(changes: Partial<Preferences>): void {
  preferencesStore.update((preferences) => ({ ...preferences, ...changes }));
}
