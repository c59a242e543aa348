import { Game } from '../../../game/game.ts';
import { writeLineQuery } from '../../../game/link.ts';
import type { Rating } from '../../../protocol/club/ratings.ts';
import type { VariantId } from '../../../rules/variant.ts';

export function describeRating({ rating, provisional }: Rating): string {
  return `${rating}${provisional ? '?' : ''}`;
}

/** The lobby, with its form filled in for a game against one player. */
export function challengePath(opponent: string, variant?: VariantId): string {
  return `/new?against=online&${writeLineQuery(new Game(variant))}&${new URLSearchParams({ opponent })}`;
}
