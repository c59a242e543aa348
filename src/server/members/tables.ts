import type { Migrations } from '../platform/index.ts';

declare module '../platform/storage/schema.ts' {
  interface Tables {
    /** An account without a row is listed, and was last seen when it was made. */
    members: { player_key: string; seen_wall: number; listed: 0 | 1; open_to_slow: 0 | 1 };
  }
}

export const migrations: Migrations = {
  '0017-members': [
    `create table members (
      player_key text primary key, seen_wall bigint not null, listed integer not null,
      open_to_slow integer not null)`,
  ],
};
