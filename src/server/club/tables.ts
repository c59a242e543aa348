import type { Act } from '../../protocol/club/moderation.ts';
import type { Migrations } from '../platform/index.ts';

declare module '../platform/storage/schema.ts' {
  interface Tables {
    /** A row for each setting that an admin has made. */
    club_settings: { name: string; value: string };
    invitations: { code: string; note: string; uses: number; until_wall: number };
    /** `name` is how the blocked player was called then, which is all that a guest has. */
    blocks: { id: string; blocker_key: string; blocked_key: string; name: string };
    /** `admin_key` is empty for the host's command line, and `player_key` if it concerned nobody. */
    admin_log: {
      number: number;
      act: Act;
      admin_key: string;
      player_key: string;
      name: string;
      detail: string;
      wall: number;
    };
  }
}

export const migrations: Migrations = {
  '0016-club': [
    'create table club_settings (name text primary key, value text not null)',
    `create table invitations (
      code text primary key, note text not null, uses integer not null, until_wall bigint not null)`,
    `create table blocks (
      id text not null, blocker_key text not null, blocked_key text not null, name text not null,
      primary key (blocker_key, blocked_key))`,
    'create index blocks_by_blocked on blocks (blocked_key)',
    `create table admin_log (
      number integer primary key, act text not null, admin_key text not null,
      player_key text not null, name text not null, detail text not null, wall bigint not null)`,
    'create index admin_log_by_player on admin_log (player_key)',
  ],
};
