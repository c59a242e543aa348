import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished, type TestContext } from 'vitest';

/** Not `DATABASE_URL`, which may name a database that someone cares about. */
export const POSTGRES_URL = process.env.TRIAGONAL_TEST_POSTGRES;
export const DATABASE_KINDS = ['SQLite', 'PostgreSQL'] as const;
export type DatabaseKind = (typeof DATABASE_KINDS)[number];

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'triagonal-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function runOnPostgres(
  statement: string,
  url = POSTGRES_URL,
): Promise<pg.QueryResult> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return await client.query(statement);
  } finally {
    await client.end();
  }
}

/** An empty database that lasts for one test, which is skipped if there is no PostgreSQL for it. */
export async function temporaryDatabase(
  kind: DatabaseKind,
  skip: TestContext['skip'],
): Promise<string> {
  if (kind === 'SQLite') return join(temporaryFolder(), 'games.db');
  if (!POSTGRES_URL) return skip('TRIAGONAL_TEST_POSTGRES is not set');
  const name = `triagonal_test_${randomBytes(6).toString('hex')}`;
  await runOnPostgres(`create database ${name}`);
  onTestFinished(async () => void (await runOnPostgres(`drop database ${name} with (force)`)));
  const url = new URL(POSTGRES_URL);
  url.pathname = name;
  return url.href;
}
