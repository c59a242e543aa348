import type { VariantId } from '../../rules/variant.ts';
import type { Migrations } from '../platform/index.ts';

declare module '../platform/storage/schema.ts' {
  interface Tables {
    /** As of the player's last game, which ended at `wall`. */
    ratings: {
      player_key: string;
      variant: VariantId;
      rating: number;
      deviation: number;
      volatility: number;
      games: number;
      wall: number;
    };
    /** Its key is a second guard, after the queue of finished games, against rating one twice. */
    rating_changes: {
      game_id: string;
      player_key: string;
      variant: VariantId;
      /** Counts the player's rated games in this rule set, from 1. */
      number: number;
      old_rating: number;
      new_rating: number;
      wall: number;
    };
    /** The games whose points an admin has given back to the loser. */
    refunds: { game_id: string };
  }
}

export const migrations: Migrations = {
  '0011-ratings': [
    `create table ratings (
      player_key text not null, variant text not null, rating double precision not null,
      deviation double precision not null, volatility double precision not null,
      games integer not null, wall bigint not null, primary key (player_key, variant))`,
    `create table rating_changes (
      game_id text not null, player_key text not null, variant text not null,
      number integer not null, old_rating double precision not null,
      new_rating double precision not null, wall bigint not null,
      primary key (game_id, player_key))`,
    'create unique index rating_history on rating_changes (player_key, variant, number)',
  ],
  '0016-refunds': [
    'create table refunds (game_id text primary key)',
    'create index ladder on ratings (variant, rating)',
  ],
};
