import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Option } from 'commander';
import type { Location } from '../server/platform/storage/storage.ts';
import { USER_FOLDERS } from './files.ts';
import { InputError } from './input-error.ts';

export function databaseOption(): Option {
  return new Option(
    '--database <path-or-url>',
    'a SQLite file or a PostgreSQL URL; else DATABASE_URL, else a file in your data folder',
  ).env('TRIAGONAL_DATABASE');
}

export function chosenDatabase(given: string | undefined): Location {
  const inherited = process.env.DATABASE_URL;
  return given || (inherited ? { inherited } : join(USER_FOLDERS.data, 'triagonal.db'));
}

/** For commands that need a club: opening a SQLite file would create it. */
export function existingDatabase(given: string | undefined): Location {
  const database = chosenDatabase(given);
  const address = typeof database === 'string' ? database : database.inherited;
  if (address.includes('://') || existsSync(address)) return database;
  throw new InputError(`There is no database at ${address}. See --database.`);
}
