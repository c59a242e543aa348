import type { Migrations } from '../platform/index.ts';

declare module '../platform/storage/schema.ts' {
  interface Tables {
    synced_items: {
      account_key: string;
      store: string;
      id: string;
      /** Counts the account's changes. */
      revision: number;
      /** What it counts towards the quota. */
      bytes: number;
      /** JSON, or null once it is deleted. */
      content: string | null;
    };
    synced_devices: {
      account_key: string;
      id: string;
      /** The highest revision that it has been told of. */
      reached: number;
      /** The last batch that was taken from it, and the revision at which that ended. */
      batch: string | null;
      batch_revision: number;
      seen_wall: number;
    };
  }
}

export const migrations: Migrations = {
  '0017-sync': [
    `create table synced_items (
      account_key text not null, store text not null, id text not null, revision bigint not null,
      bytes integer not null, content text, primary key (account_key, store, id))`,
    'create index synced_by_revision on synced_items (account_key, revision, bytes)',
    `create table synced_devices (
      account_key text not null, id text not null, reached bigint not null, batch text,
      batch_revision bigint not null, seen_wall bigint not null, primary key (account_key, id))`,
  ],
};
