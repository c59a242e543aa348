import type { GameStatus } from '../../../protocol/record.ts';
import type { Migrations } from '../../platform/index.ts';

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
      /** The `originOf` its creator's address, after `BOT_ORIGIN` for a bot. Null once it is over. */
      origin: string | null;
    };
    /** Sockets, by a player's key or, for spectators, by a game's id. */
    attendance: { id: string; instance_id: string; sockets: number; changed_at: number };
    /** Accounts that were renamed or deleted after games had stored their names. */
    new_names: { player_key: string; name: string };
    /** Accounts that were closed or deleted, until their games have been seen to. */
    departures: { player_key: string; wall: number };
    /** Games that have ended, until the other subjects have been told. */
    finished: { game_id: string; wall: number };
  }
}

export const BOT_ORIGIN = 'bot ';

export const migrations: Migrations = {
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
  '0017-fair-lists': [
    'alter table games add column origin text',
    "update games set origin = 'bot ' || creator_key where status = 'open' and summary like '%\"bot\":true%'",
    "create index games_by_origin on games (origin) where status = 'open'",
    'drop index games_by_creator',
    'drop index games_by_joiner',
    'create index games_by_creator on games (creator_key, status, created_wall, id)',
    'create index games_by_joiner on games (joiner_key, status, created_wall, id)',
    'create table new_names (player_key text primary key, name text not null)',
    'create table departures (player_key text primary key, wall bigint not null)',
    // Until now a game in play got its new names when it ended, and a closed account kept its games.
    'insert into new_names select key, name from accounts',
    "insert into departures select key, 0 from accounts where status <> 'open'",
  ],
};
