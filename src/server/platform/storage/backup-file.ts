import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { replaceFile } from '../replace-file.ts';

/** In a backup's header, as SQLite's `application_id` and `user_version`. */
const BACKUP_ID = Buffer.from('Tri3');
const BACKUP_ID_AT = 68;
export const BACKUP_VERSION = 1;

async function runOn(database: string, statements: string): Promise<void> {
  const { OffThreadLibsql } = await import('./libsql.ts');
  const connection = new OffThreadLibsql(database, {});
  try {
    await connection.exec(`pragma busy_timeout = 5000; ${statements}`);
  } finally {
    connection.close();
  }
}

export function writeBackup(path: string, fill: (draft: string) => Promise<void>): Promise<void> {
  const mark = `pragma application_id = ${BACKUP_ID.readInt32BE()}; pragma user_version = ${BACKUP_VERSION}`;
  return replaceFile(path, (draft) => fill(draft).then(() => runOn(draft, mark)), 0o600);
}

export async function isBackup(path: string): Promise<boolean> {
  const range = { start: BACKUP_ID_AT, end: BACKUP_ID_AT + BACKUP_ID.length - 1 };
  return BACKUP_ID.equals(await buffer(createReadStream(path, range)));
}

/** Copies a SQLite database as of one moment, while others read and write it. */
export function copySqlite(database: string, draft: string): Promise<void> {
  return runOn(database, `vacuum into '${draft.replaceAll("'", "''")}'`);
}
