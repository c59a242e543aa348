import type { Tournament } from '../../protocol/club/tournament.ts';
import type { Migrations } from '../platform/index.ts';

declare module '../platform/storage/schema.ts' {
  interface Tables {
    /** `state` is the truth, a `TournamentState`. The other columns repeat what lists need. */
    tournaments: {
      id: string;
      status: Tournament['status'];
      listed: 0 | 1;
      created_wall: number;
      next_round_at: number | null;
      origin: string | null;
      listing: string;
      state: string;
    };
    /** The organiser and the entrants. */
    tournament_members: { player_key: string; tournament_id: string };
  }
}

export const migrations: Migrations = {
  '0013-tournaments': [
    `create table tournaments (
      id text primary key, status text not null, listed integer not null,
      created_wall bigint not null, next_round_at bigint, listing text not null,
      state text not null)`,
    'create index tournaments_listed on tournaments (listed, created_wall)',
    'create index tournaments_due on tournaments (next_round_at) where next_round_at is not null',
    `create table tournament_members (
      player_key text not null, tournament_id text not null,
      primary key (player_key, tournament_id))`,
  ],
  '0017-fair-lists': ['alter table tournaments add column origin text'],
};
