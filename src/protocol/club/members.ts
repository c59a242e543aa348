import * as z from 'zod/mini';
import { DEFAULT_VARIANT } from '../../variants/built-in.ts';
import { variantIdSchema } from '../events.ts';
import { type Shape, upTo } from '../schema.ts';
import { TERMS } from '../terms.ts';
import { ratingSchema } from './ratings.ts';

export const membersSchema = z.object({
  variant: z._default(variantIdSchema, DEFAULT_VARIANT),
  /** A part of the name. */
  name: z._default(upTo(TERMS.nameLength), ''),
});

/** How an account appears in the list of members. */
export const listingSchema = z.object({ listed: z.boolean(), openToSlowGames: z.boolean() });
export type Listing = z.infer<typeof listingSchema>;

export const memberSchema = z.object({
  name: z.string(),
  online: z.boolean(),
  openToSlowGames: z.boolean(),
  /** Unix time in milliseconds, to the hour. */
  lastSeen: z.number(),
  /** In the rule set that was asked for. */
  rating: z.optional(ratingSchema),
});
export type Member = Shape<typeof memberSchema>;
