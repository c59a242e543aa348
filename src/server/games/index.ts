// All that other subjects may use of games. Games know none of them.

import type { Db, Platform, Subject } from '../platform/index.ts';
import type { Games } from './games.ts';
import { LogReader } from './store/log-reader.ts';

export type { Admitted, Entry, Player } from './admission.ts';
export { type FinishedGame, holdResults } from './finished.ts';
export { Games } from './games.ts';
export { eraseTournamentName, holding } from './holding.ts';
export { houseSecret } from './house.ts';
export { seatOf } from './new-game.ts';
export type { GameHead } from './store/heads.ts';
export { gamesOf } from './store/lists.ts';
export type { StoredEvent } from './store/log-writer.ts';
export { migrations } from './store/tables.ts';

/** What other subjects may read of games. With a transaction, they read as a part of it. */
export function storedGames(
  db: Db,
): Omit<LogReader, 'challenges' | 'hasDeparted' | 'deadlinesUntil'> {
  return new LogReader(db);
}

export function open(_platform: Platform, games: Games): Subject {
  return games.subject;
}
