import * as z from 'zod/mini';
import { DEFAULT_VARIANT, VARIANT_IDS } from '../../../variants/built-in.ts';
import { defineStore } from '../../kit/storage/versioned.ts';
import { LEVELS } from './games-store.ts';

const schema = z.object({
  variant: z.enum(VARIANT_IDS),
  opponent: z.enum(['computer', 'friend']),
  side: z.enum(['white', 'random', 'black']),
  level: z.literal(LEVELS),
  clock: z.enum(['none', 'preset', 'custom']),
  minutes: z.number().check(z.positive()),
  seconds: z.int().check(z.nonnegative()),
});

export type Choices = z.infer<typeof schema>;

/** What was last chosen on the new-game screen. */
export const choicesStore = defineStore<Choices>({
  name: 'new-game',
  version: 1,
  schema,
  initial: {
    variant: DEFAULT_VARIANT,
    opponent: 'computer',
    side: 'white',
    level: 2,
    clock: 'none',
    minutes: 10,
    seconds: 5,
  },
});
