import type { Migrations } from '../platform/index.ts';

declare module '../platform/storage/schema.ts' {
  interface Tables {
    /** Conditional moves, from the position after event `seq`. Outside the log, which is public. */
    plans: {
      id: string;
      game_id: string;
      player_key: string;
      seq: number;
      ply: number;
      lines: string;
    };
  }
}

export const migrations: Migrations = {
  '0017-plans': [
    `create table plans (
      id text not null, game_id text not null, player_key text not null, seq integer not null,
      ply integer not null, lines text not null, primary key (game_id, player_key))`,
    'create index plans_by_player on plans (player_key)',
  ],
};
