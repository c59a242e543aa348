import { Accounts } from './accounts/accounts.ts';
import { Registry } from './accounts/registry.ts';
import { accountsMigrations } from './accounts/tables.ts';
import { Archive, archiveHolding } from './archive/archive.ts';
import { archiveMigrations } from './archive/tables.ts';
import { Chat } from './chat/chat.ts';
import { chatHolding } from './chat/lines.ts';
import { chatMigrations } from './chat/tables.ts';
import { blocksHolding } from './club/blocks.ts';
import { Club } from './club/club.ts';
import { logHolding } from './club/log.ts';
import { clubMigrations } from './club/tables.ts';
import { Games } from './games/games.ts';
import { gamesHolding } from './games/holding.ts';
import { gamesMigrations } from './games/store/tables.ts';
import { Leaves } from './leave/leave.ts';
import { leaveHolding } from './leave/ledger.ts';
import { leaveMigrations } from './leave/tables.ts';
import { Members, membersHolding } from './members/members.ts';
import { membersMigrations } from './members/tables.ts';
import { Moderation } from './moderation/moderation.ts';
import { reportsHolding } from './moderation/reports.ts';
import { moderationMigrations } from './moderation/tables.ts';
import { Plans, plansHolding } from './plans/plans.ts';
import { plansMigrations } from './plans/tables.ts';
import type { Holding } from './platform/holding.ts';
import type { Platform } from './platform/platform.ts';
import type { Migrations } from './platform/storage/migrations.ts';
import type { Subject } from './platform/subject.ts';
import { Previews } from './previews/previews.ts';
import { Push } from './push/push.ts';
import { pushHolding } from './push/subscriptions.ts';
import { pushMigrations } from './push/tables.ts';
import { ratingsHolding } from './ratings/ledger.ts';
import { Ratings } from './ratings/ratings.ts';
import { ratingsMigrations } from './ratings/tables.ts';
import { Sync, syncHolding } from './sync/sync.ts';
import { syncMigrations } from './sync/tables.ts';
import { tournamentsHolding } from './tournaments/holding.ts';
import { tournamentsMigrations } from './tournaments/tables.ts';
import { Tournaments } from './tournaments/tournaments.ts';

// A new subject is a folder beside `games`, and an entry in each list here that concerns it.

export const MIGRATIONS: readonly Migrations[] = [
  gamesMigrations,
  accountsMigrations,
  ratingsMigrations,
  archiveMigrations,
  tournamentsMigrations,
  chatMigrations,
  syncMigrations,
  clubMigrations,
  moderationMigrations,
  pushMigrations,
  plansMigrations,
  leaveMigrations,
  membersMigrations,
];

/** All that is kept about an account, to export, rename or erase. */
export const HOLDINGS: readonly Holding[] = [
  gamesHolding,
  ratingsHolding,
  archiveHolding,
  tournamentsHolding,
  chatHolding,
  syncHolding,
  blocksHolding,
  reportsHolding,
  logHolding,
  pushHolding,
  plansHolding,
  leaveHolding,
  membersHolding,
];

export function createSubjects(platform: Platform, pushHosts: readonly string[] = []): Subject[] {
  const games = new Games(platform);
  const registry = new Registry(platform.storage, HOLDINGS);
  return [
    games,
    new Accounts(platform, games, registry),
    new Ratings(platform, games),
    new Archive(platform, games),
    new Tournaments(platform, games),
    new Previews(platform),
    new Sync(platform.storage),
    new Chat(platform),
    new Club(platform),
    new Moderation(platform, games, registry),
    new Push(platform, games, pushHosts),
    new Plans(platform, games),
    new Leaves(platform, games),
    new Members(platform, games),
  ];
}
