import * as z from 'zod/mini';
import { defineStore } from '../../kit/storage/versioned.ts';

/** The club's settings that an admin has changed and not yet saved, as they were typed. */
export const clubDraftStore = defineStore({
  name: 'club-draft',
  version: 1,
  schema: z.record(z.string(), z.string()),
  initial: {},
  scope: 'browser',
});
