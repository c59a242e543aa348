import type { Encounter } from '../../protocol/club/moderation.ts';
import type { Migrations } from '../platform/index.ts';

declare module '../platform/storage/schema.ts' {
  interface Tables {
    /** The open ones. The names are for guests: an account's is looked up. */
    reports: {
      id: string;
      kind: Encounter['kind'];
      /** The id of the line or game, or the key of the account. */
      about: string;
      reporter_key: string;
      reporter_name: string;
      /** Empty if a spectator reports a game. */
      accused_key: string;
      accused_name: string;
      quote: string;
      reason: string;
      wall: number;
    };
  }
}

export const migrations: Migrations = {
  '0016-reports': [
    `create table reports (
      id text primary key, kind text not null, about text not null, reporter_key text not null,
      reporter_name text not null, accused_key text not null, accused_name text not null,
      quote text not null, reason text not null, wall bigint not null)`,
    'create unique index reports_once on reports (reporter_key, kind, about)',
    'create index reports_by_accused on reports (accused_key)',
    'create index reports_by_age on reports (wall)',
  ],
};
