import * as z from 'zod/mini';
import { variantIdSchema } from '../events.ts';
import type { Shape } from '../schema.ts';

export const ratingSchema = z.object({
  rating: z.number(),
  deviation: z.number(),
  /** Too uncertain to rely on: the player is new, or has been away for long. */
  provisional: z.boolean(),
  games: z.int(),
});
export type Rating = Shape<typeof ratingSchema>;

/** What one game did to each side's rating. Empty if it did not count, or has not yet. */
export const ratingChangesSchema = z.partial(z.object({ white: z.number(), black: z.number() }));
export type RatingChanges = Shape<typeof ratingChangesSchema>;

export const ladderRowSchema = z.extend(ratingSchema, { name: z.string(), bot: z.boolean() });

const variantRatingSchema = z.extend(ratingSchema, {
  variant: variantIdSchema,
  /** The rating after each of the latest games, oldest first. */
  history: z.array(z.object({ date: z.number(), rating: z.number() })),
});
export type VariantRating = Shape<typeof variantRatingSchema>;

export const profileSchema = z.object({
  name: z.string(),
  bot: z.boolean(),
  date: z.number(),
  ratings: z.array(variantRatingSchema),
});
