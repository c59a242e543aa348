import * as z from 'zod/mini';
import { DEFAULT_VARIANT, VARIANT_IDS } from '../../variants/built-in.ts';
import { TERMS } from '../terms.ts';
import type { Rating } from './ratings.ts';

export const membersSchema = z.object({
  variant: z._default(z.enum(VARIANT_IDS), DEFAULT_VARIANT),
  /** A part of the name. */
  name: z._default(z.string().check(z.maxLength(TERMS.nameLength)), ''),
});

/** How an account appears in the list of members. */
export const listingSchema = z.object({ listed: z.boolean(), openToSlowGames: z.boolean() });
export type Listing = z.infer<typeof listingSchema>;

export interface Member {
  readonly name: string;
  readonly online: boolean;
  readonly openToSlowGames: boolean;
  /** Unix time in milliseconds, to the hour. */
  readonly lastSeen: number;
  /** In the rule set that was asked for. */
  readonly rating?: Rating;
}
