import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tablesIn } from './platform/storage/migrations.ts';
import { openStorage } from './platform/storage/storage.ts';
import { MIGRATIONS } from './subjects.ts';

const COMMENTS = /\/\*.*?\*\/|(?<=^|\s)\/\/[^\n]*/gs;
/** Some released ones copy from another subject's table, and none can change. */
const MIGRATIONS_AT_THE_END = /^export const migrations.*/ms;
/** As the first argument of any method, or after a keyword of SQL. */
const MENTION = /\.\w+\(\s*'(\w+)[' .]|\b(?:from|join|into|update) (\w+)/g;

const SOURCES = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
  .filter((path) => /(?<!\.test)\.ts$/.test(path) && !path.includes('testing'))
  .map((path) => ({
    folder: path.split(/[\\/]/)[0],
    code: readFileSync(join(import.meta.dirname, path), 'utf8').replace(COMMENTS, ''),
  }));

function foldersWhere(test: (code: string) => boolean): string[] {
  return [...new Set(SOURCES.filter(({ code }) => test(code)).map(({ folder }) => folder))];
}

test('a table is queried by the folder that declares it, and by no other', async () => {
  const storage = await openStorage(':memory:', MIGRATIONS);
  const tables = await tablesIn(storage.backend).finally(() => storage.close());
  expect(tables).toContain('games');

  for (const table of tables.filter((name) => name !== 'triagonal_migrations')) {
    const declaration = new RegExp(`interface Tables \\{.*?^ {2,4}${table}: \\{`, 'ms');
    const users = foldersWhere((code) =>
      [...code.replace(MIGRATIONS_AT_THE_END, '').matchAll(MENTION)].some(
        ([, argument, word]) => (argument ?? word) === table,
      ),
    );
    const [owner] = foldersWhere((code) => declaration.test(code));
    expect(users, table).toEqual([owner]);
  }
});
