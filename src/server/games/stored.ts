import type { Db } from '../platform/storage/schema.ts';
import { LogReader } from './store/log-reader.ts';

/** What other subjects may read of games. With a transaction, they read as a part of it. */
export function storedGames(
  db: Db,
): Pick<LogReader, 'head' | 'heads' | 'record' | 'eventsAfter' | 'lastSeqs' | 'pagesOf'> {
  return new LogReader(db);
}
