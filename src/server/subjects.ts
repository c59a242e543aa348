import * as accounts from './accounts/index.ts';
import { Registry } from './accounts/index.ts';
import * as archive from './archive/index.ts';
import * as chat from './chat/index.ts';
import * as club from './club/index.ts';
import * as games from './games/index.ts';
import { Games } from './games/index.ts';
import * as leave from './leave/index.ts';
import * as members from './members/index.ts';
import * as moderation from './moderation/index.ts';
import * as plans from './plans/index.ts';
import type { Platform } from './platform/platform.ts';
import type { Migrations } from './platform/storage/migrations.ts';
import type { Holding, Subject } from './platform/subject.ts';
import * as previews from './previews/index.ts';
import * as push from './push/index.ts';
import * as ratings from './ratings/index.ts';
import * as sync from './sync/index.ts';
import * as tournaments from './tournaments/index.ts';

/** What the `index.ts` of a subject's folder exports, beside what other subjects may use of it. */
interface SubjectModule {
  readonly migrations?: Migrations;
  readonly holding?: Holding;
  open(platform: Platform, games: Games, registry: Registry): Subject;
}

const SUBJECTS: readonly SubjectModule[] = [
  games,
  accounts,
  ratings,
  archive,
  tournaments,
  previews,
  sync,
  chat,
  club,
  moderation,
  push,
  plans,
  leave,
  members,
];

export const MIGRATIONS = SUBJECTS.map(({ migrations = {} }) => migrations);
/** All that is kept about an account, to export, rename or erase. */
export const HOLDINGS = SUBJECTS.flatMap(({ holding }) => holding ?? []);

export function createSubjects(platform: Platform): Subject[] {
  const running = new Games(platform);
  const registry = new Registry(platform.storage, HOLDINGS);
  return SUBJECTS.map(({ open }) => open(platform, running, registry));
}
