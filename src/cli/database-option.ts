import { join } from 'node:path';
import { Option } from 'commander';

export function databaseOption(): Option {
  return new Option(
    '--database <path-or-url>',
    'a SQLite file or a PostgreSQL URL (default: a file in your data folder)',
  ).env('DATABASE_URL');
}

export async function defaultDatabase(): Promise<string> {
  const { default: envPaths } = await import('env-paths');
  return join(envPaths('triagonal', { suffix: '' }).data, 'triagonal.db');
}
