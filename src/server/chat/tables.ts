import type { Migrations } from '../platform/index.ts';

declare module '../platform/storage/schema.ts' {
  interface Tables {
    /** Outside the games' logs, which are public and kept for ever. */
    chat_lines: {
      id: string;
      room: string;
      /** Counts the room's lines. */
      number: number;
      author_key: string;
      name: string;
      account: 0 | 1;
      text: string;
      wall: number;
      /** In a game's room: the other player's key, until they have seen the line. */
      unread_by: string | null;
    };
    mutes: { reader_key: string; muted_key: string };
  }
}

export const migrations: Migrations = {
  '0014-chat': [
    `create table chat_lines (
      id text primary key, room text not null, number integer not null, author_key text not null,
      name text not null, account integer not null, text text not null, wall bigint not null)`,
    'create unique index chat_by_room on chat_lines (room, number)',
    'create index chat_by_author on chat_lines (author_key)',
    'create index chat_by_age on chat_lines (wall)',
    `create table mutes (
      reader_key text not null, muted_key text not null, primary key (reader_key, muted_key))`,
  ],
  '0016-unread': [
    'alter table chat_lines add column unread_by text',
    'create index chat_unread on chat_lines (unread_by) where unread_by is not null',
  ],
};
