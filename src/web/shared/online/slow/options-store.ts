import * as z from 'zod/mini';
import { defineStore } from '../../../kit/storage/versioned.ts';

/** For games by days. */
export const slowOptionsStore = defineStore({
  name: 'slow-game-options',
  version: 1,
  schema: z.object({ confirm: z.boolean(), goToNext: z.boolean() }),
  initial: { confirm: true, goToNext: true },
});

const answerSchema = z.enum(['unasked', 'on', 'off']);

/** Whether this browser's user wants notifications. */
export const notifyStore = defineStore<z.infer<typeof answerSchema>>({
  name: 'notifications',
  version: 1,
  schema: answerSchema,
  initial: 'unasked',
  scope: 'browser',
});
