import * as z from 'zod/mini';
import { defineStore } from '../../kit/storage/versioned.ts';

const schema = z.enum(['unasked', 'on', 'off']);

/** Whether a coach looks at the player's moves in games against the computer. */
export const liveCoachStore = defineStore<z.infer<typeof schema>>({
  name: 'live-coach',
  version: 1,
  schema,
  initial: 'unasked',
});
