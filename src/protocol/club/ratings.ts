import type { VariantId } from '../../rules/variant.ts';

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  /** Too uncertain to rely on: the player is new, or has been away for long. */
  readonly provisional: boolean;
  readonly games: number;
}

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
