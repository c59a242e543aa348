import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Option } from 'commander';
import { NoDriverError } from '../server/platform/startup-error.ts';
import { InputError } from './input-error.ts';

export function databaseOption(): Option {
  return new Option(
    '--database <path-or-url>',
    'a SQLite file or a PostgreSQL URL; else DATABASE_URL, else a file in your data folder',
  ).env('TRIAGONAL_DATABASE');
}

export async function chosenDatabase(given: string | undefined): Promise<string> {
  if (given) return given;
  const inherited = process.env.DATABASE_URL;
  if (!inherited) {
    const { default: envPaths } = await import('env-paths');
    return join(envPaths('triagonal', { suffix: '' }).data, 'triagonal.db');
  }
  if (mayExist(inherited)) {
    const { refuseIfForeign } = await import('../server/maintenance.ts');
    await refuseIfForeign(inherited).catch((error) => {
      if (!(error instanceof NoDriverError)) throw error;
    });
  }
  return inherited;
}

function mayExist(database: string): boolean {
  return database.includes('://') || existsSync(database);
}

/** For commands that need a club: opening a SQLite file would create it. */
export async function existingDatabase(given: string | undefined): Promise<string> {
  const database = await chosenDatabase(given);
  if (mayExist(database)) return database;
  throw new InputError(`There is no database at ${database}. See --database.`);
}
