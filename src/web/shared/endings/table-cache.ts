import { type IDBPDatabase, openDB } from 'idb';
import type { TableStore } from '../../../tables/file.ts';

const FILES = 'files';

async function withDatabase<Result>(
  task: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result> {
  const database = await openDB('triagonal-tables', 1, {
    upgrade: (created) => void created.createObjectStore(FILES),
  });
  return task(database).finally(() => database.close());
}

/** Apart from the user's own data, and in no backup: a table can always be built again. */
export const tableCache: TableStore = {
  read: (name) => withDatabase((database) => database.get(FILES, name)),
  write: (name, file) =>
    withDatabase(async (database) => void (await database.put(FILES, file, name))),
};
