import type { GameStatus } from '../../../protocol/record.ts';
import type { Migrations } from '../../platform/storage/migrations.ts';

declare module '../../platform/storage/schema.ts' {
  interface Tables {
    /** The truth about every game. The key (game_id, seq) settles each race. */
    events: { game_id: string; seq: number; body: string };
    /** Who holds the seats, and what lists and deadlines need; not written for a plain move. */
    games: {
      id: string;
      creator_key: string;
      /** In an open challenge: the one player who is invited. */
      joiner_key: string | null;
      seq: number;
      status: GameStatus;
      listed: 0 | 1;
      /** At or before the real one. */
      deadline: number | null;
      created_wall: number;
      summary: string;
    };
    /** Sockets, by a player's key or, for spectators, by a game's id. */
    attendance: { id: string; instance_id: string; sockets: number; changed_at: number };
    /** Games that have ended, until the other subjects have been told. */
    finished: { game_id: string; wall: number };
  }
}

export const gamesMigrations: Migrations = {
  '0001-games': [
    `create table events (
      game_id text not null, seq integer not null, body text not null,
      primary key (game_id, seq))`,
    `create table games (
      id text primary key, creator_key text not null, joiner_key text, seq integer not null,
      status text not null, listed integer not null, deadline bigint,
      created_wall bigint not null, summary text not null)`,
    'create index games_by_creator on games (creator_key)',
    'create index games_by_joiner on games (joiner_key)',
    'create index games_by_deadline on games (deadline) where deadline is not null',
    'create index games_in_lobby on games (listed, status, created_wall)',
    `create table presence (
      game_id text not null, instance_id text not null, attendee text not null,
      sockets integer not null, changed_at bigint not null,
      primary key (game_id, instance_id, attendee))`,
  ],
  '0002-finished': [
    'create table finished (game_id text primary key, wall bigint not null)',
    'create index finished_in_order on finished (wall)',
    // The first version did not note when a game ended.
    "insert into finished select id, created_wall from games where status = 'over'",
  ],
  '0003-fair-clocks': [
    'drop table presence',
    `create table attendance (
      id text not null, instance_id text not null, sockets integer not null,
      changed_at bigint not null, primary key (id, instance_id))`,
  ],
};
