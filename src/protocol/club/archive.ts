import * as z from 'zod/mini';
import { VARIANT_IDS } from '../../variants/built-in.ts';
import type { GameSummary } from '../summary.ts';
import { cleanName } from '../terms.ts';
import type { RatingChanges } from './ratings.ts';

/** `won` and `lost` are said of `player`. */
export const RESULT_FILTERS = ['white', 'black', 'draw', 'won', 'lost'] as const;

export const zoneSchema = z.object({
  /** The time zone of days, in minutes east of UTC. */
  zone: z.optional(z.pipe(z.coerce.number(), z.int().check(z.gte(-840), z.lte(840)))),
});

export const searchSchema = z
  .object({
    player: z.optional(z.string().check(z.overwrite(cleanName), z.maxLength(100))),
    variant: z.optional(z.enum(VARIANT_IDS)),
    result: z.optional(z.enum(RESULT_FILTERS)),
    /** The first and the last day on which the game may have ended. */
    from: z.optional(z.iso.date()),
    to: z.optional(z.iso.date()),
    ...zoneSchema.shape,
    /** The `next` of the page before. */
    after: z.optional(z.string().check(z.regex(/^\d{1,15}\.[\w-]{16}$/))),
  })
  .check(
    z.refine(({ player, result }) => Boolean(player) || (result !== 'won' && result !== 'lost'), {
      path: ['result'],
      error: '"won" and "lost" need a player',
    }),
  );
export type Search = z.infer<typeof searchSchema>;

export interface ArchivedGame extends GameSummary {
  /** Unix time in milliseconds. */
  readonly ended: number;
  readonly ratingChanges: RatingChanges;
}

export interface ArchivePage {
  readonly games: readonly ArchivedGame[];
  readonly next?: string;
}
