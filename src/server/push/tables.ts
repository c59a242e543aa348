import type { Seat } from '../../protocol/events.ts';
import type { Migrations } from '../platform/index.ts';
import type { NewsKind } from './news.ts';

declare module '../platform/storage/schema.ts' {
  interface Tables {
    /** One row: the pair with which the server signs its messages. */
    push_keys: { id: 1; public_key: string; private_key: string };
    /** A browser has a row for each key whose seats it holds. */
    push_subscriptions: {
      endpoint: string;
      player_key: string;
      p256dh: string;
      auth: string;
      language: string;
      /** The address of this site, which push services want to know. */
      contact: string;
      /** The id of the session that it was made in, and ends with. */
      session: string | null;
      /** The push service has asked for a pause until then. */
      not_before: number;
      renewed_wall: number;
    };
    /** What has yet to be sent. It is written with the event that it tells of. */
    push_queue: {
      id: string;
      endpoint: string;
      player_key: string;
      game_id: string;
      seat: Seat;
      kind: NewsKind;
      due: number;
      tries: number;
    };
  }
}

export const migrations: Migrations = {
  '0017-push': [
    'create table push_keys (id integer primary key, public_key text not null, private_key text not null)',
    `create table push_subscriptions (
      endpoint text not null, player_key text not null, p256dh text not null, auth text not null,
      language text not null, contact text not null, session text, not_before bigint not null,
      renewed_wall bigint not null, primary key (endpoint, player_key))`,
    'create index push_by_player on push_subscriptions (player_key)',
    `create table push_queue (
      id text primary key, endpoint text not null, player_key text not null, game_id text not null,
      seat text not null, kind text not null, due bigint not null, tries integer not null)`,
    'create index push_queue_by_game on push_queue (game_id)',
    'create index push_queue_in_order on push_queue (due)',
  ],
};
