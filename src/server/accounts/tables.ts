import type { Migrations, Tables } from '../platform/index.ts';

declare module '../platform/storage/schema.ts' {
  interface Tables {
    /** A deleted account leaves only its key, so that the guest's secret never opens it again. */
    accounts: {
      /** That of the guest who signed up, whose seats are thereby the account's. */
      key: string;
      name: string;
      /** The `nameKeyOf` its name. */
      name_key: string | null;
      status: 'open' | 'closed' | 'deleted';
      bot: 0 | 1;
      admin: 0 | 1;
      /** An admin has taken chat away from it. */
      silenced: 0 | 1;
      password_hash: string;
      recovery_hash: string;
      created_wall: number;
    };
    sessions: {
      token_hash: string;
      id: string;
      account_key: string;
      bot: 0 | 1;
      device: string;
      created_wall: number;
    };
  }
}

export type Account = Tables['accounts'];

export const migrations: Migrations = {
  '0010-accounts': [
    `create table accounts (
      key text primary key, name text not null, name_key text unique, status text not null,
      bot integer not null, password_hash text not null, recovery_hash text not null,
      created_wall bigint not null)`,
    `create table sessions (
      token_hash text primary key, id text not null, account_key text not null,
      bot integer not null, device text not null, created_wall bigint not null)`,
    'create index sessions_by_account on sessions (account_key)',
    'create table attempts (name text primary key, count integer not null, until_wall bigint not null)',
  ],
  // It held hashes of addresses, which can be reversed.
  '0015-no-attempts': ['drop table attempts'],
  // SQLite can drop the uniqueness of `name_key` only with the table.
  '0016-admins': [
    `create table next_accounts (
      key text primary key, name text not null, name_key text, status text not null,
      bot integer not null, password_hash text not null, recovery_hash text not null,
      created_wall bigint not null, admin integer not null, silenced integer not null)`,
    'insert into next_accounts select *, 0, 0 from accounts',
    'drop table accounts',
    'alter table next_accounts rename to accounts',
    'create index accounts_by_name on accounts (name_key)',
  ],
};
