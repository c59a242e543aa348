import type { Migrations } from '../platform/index.ts';

declare module '../platform/storage/schema.ts' {
  interface Tables {
    /** Outside the games' logs: one row stops all of a player's clocks, also in later games. */
    leaves: { player_key: string; since: number; until: number; began_wall: number };
  }
}

export const migrations: Migrations = {
  '0017-leave': [
    `create table leaves (
      player_key text not null, since bigint not null, until bigint not null,
      began_wall bigint not null)`,
    'create index leaves_by_player on leaves (player_key)',
  ],
};
