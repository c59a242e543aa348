import { Games } from './games/games.ts';
import { gamesMigrations } from './games/store/tables.ts';
import type { Platform } from './platform/platform.ts';
import type { Migrations } from './platform/storage/migrations.ts';
import type { Subject } from './platform/subject.ts';

// A new subject is a folder beside `games`, and an entry in each of these two lists.

export const MIGRATIONS: readonly Migrations[] = [gamesMigrations];

export function createSubjects(platform: Platform): Subject[] {
  const games = new Games(platform);
  return [games];
}
