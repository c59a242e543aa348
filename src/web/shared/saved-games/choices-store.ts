import * as z from 'zod/mini';
import { DEFAULT_VARIANT } from '../../../variants/built-in.ts';
import { defineStore } from '../../kit/storage/versioned.ts';
import { strength } from './games-store.ts';

const schema = z.object({
  /** The id of a rule set. */
  variant: z.string(),
  opponent: z.enum(['computer', 'friend']),
  side: z.enum(['white', 'random', 'black']),
  /** Absent while the user takes the opponent that is suggested. */
  computer: z.optional(strength),
  control: z.optional(
    z.object({ baseMs: z.int().check(z.positive()), incrementMs: z.int().check(z.nonnegative()) }),
  ),
});

export type Choices = z.infer<typeof schema>;

interface FirstVersion {
  readonly level: number;
  readonly clock: string;
  readonly minutes: number;
  readonly seconds: number;
}

/** What was last chosen on the new-game screen. */
export const choicesStore = defineStore<Choices>({
  name: 'new-game',
  version: 2,
  schema,
  initial: { variant: DEFAULT_VARIANT, opponent: 'computer', side: 'white' },
  migrate(data) {
    const { level, clock, minutes, seconds, ...kept } = data as FirstVersion;
    const control = { baseMs: Math.round(minutes * 60_000), incrementMs: seconds * 1000 };
    return { ...kept, computer: { level }, ...(clock !== 'none' && { control }) };
  },
});
