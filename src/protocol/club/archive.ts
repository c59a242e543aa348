import * as z from 'zod/mini';
import { variantIdSchema } from '../events.ts';
import { between, line, type Shape } from '../schema.ts';
import { summarySchema } from '../summary.ts';
import { ratingChangesSchema } from './ratings.ts';

/** `won` and `lost` are said of `player`. */
export const RESULT_FILTERS = ['white', 'black', 'draw', 'won', 'lost'] as const;

export const zoneSchema = z.object({
  /** The time zone of days, in minutes east of UTC. */
  zone: z.optional(z.pipe(z.coerce.number(), between(-840, 840))),
});

export const searchSchema = z
  .object({
    player: z.optional(line(100)),
    variant: z.optional(variantIdSchema),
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

/** `ended` is Unix time in milliseconds. */
const archivedSchema = z.extend(summarySchema, {
  ended: z.number(),
  ratingChanges: ratingChangesSchema,
});
export type ArchivedGame = Shape<typeof archivedSchema>;

export const archivePageSchema = z.object({
  games: z.array(archivedSchema),
  next: z.optional(z.string()),
});
export type ArchivePage = Shape<typeof archivePageSchema>;
