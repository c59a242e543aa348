import * as z from 'zod/mini';
import type { Side } from '../../rules/piece.ts';
import type { VariantId } from '../../rules/variant.ts';
import { VARIANT_IDS } from '../../variants/built-in.ts';

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  /** Too uncertain to rely on: the player is new, or has been away for long. */
  readonly provisional: boolean;
  readonly games: number;
}

/** What one game did to each side's rating. Empty if it did not count, or has not yet. */
export type RatingChanges = Partial<Record<Side, number>>;

export const ladderSchema = z.object({ variant: z.enum(VARIANT_IDS) });

export interface LadderRow extends Rating {
  readonly name: string;
  readonly bot: boolean;
}

export interface VariantRating extends Rating {
  readonly variant: VariantId;
  /** The rating after each of the latest games, oldest first. */
  readonly history: readonly { readonly date: number; readonly rating: number }[];
}

export interface Profile {
  readonly name: string;
  readonly bot: boolean;
  readonly date: number;
  readonly ratings: readonly VariantRating[];
}
