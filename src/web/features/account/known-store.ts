import * as z from 'zod/mini';
import { defineStore } from '../../kit/storage/versioned.ts';

/** The account of which this browser need not be told that it has the guest's games. A digest, since it outlasts signing out. */
export const knownAccountStore = defineStore({
  name: 'known-account',
  version: 1,
  schema: z.number(),
  initial: 0,
  scope: 'browser',
});
