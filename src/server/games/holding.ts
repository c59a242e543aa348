import { NO_NAME } from '../../protocol/club/terms.ts';
import type { Challenge } from '../../protocol/events.ts';
import type { Holding } from '../platform/holding.ts';
import type { Db } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';
import { LogReader } from './store/log-reader.ts';
import { renamedEvent, renamedSummary } from './store/names.ts';
import { rewrite } from './store/rewrite.ts';

/** One row, however many games the player has. */
async function rename(storage: Storage, transaction: Db, key: string, name: string): Promise<void> {
  await transaction
    .insertInto('new_names')
    .values({ player_key: key, name })
    .onConflict((conflict) => conflict.column('player_key').doUpdateSet({ name }))
    .execute();
  await storage.announce(transaction, { about: 'renamed', id: key });
}

/** A running server ends the player's games: at once, or when it starts. */
async function depart(storage: Storage, transaction: Db, key: string): Promise<void> {
  const wall = Date.now();
  await transaction
    .insertInto('departures')
    .values({ player_key: key, wall })
    .onConflict((conflict) => conflict.column('player_key').doUpdateSet({ wall }))
    .execute();
  await storage.announce(transaction, { about: 'departed', id: key });
}

/** Takes a deleted account's names out of its games. */
export async function eraseNames(storage: Storage, key: string): Promise<void> {
  const own = storage.db.selectFrom('new_names').select('name').where('player_key', '=', key);
  if ((await own.executeTakeFirst())?.name !== NO_NAME) return;
  for await (const page of new LogReader(storage.db).pagesOf(key)) {
    const ids = page.map(({ summary }) => summary.id);
    await rewrite(storage, ids, { event: renamedEvent, summary: renamedSummary });
  }
}

export const gamesHolding: Holding = {
  // The archive exports the games.
  exported: async () => ({}),
  renamed: rename,
  closed: depart,
  async reopened(_storage, transaction, key) {
    await transaction.deleteFrom('departures').where('player_key', '=', key).execute();
  },
  async deleted(storage, transaction, key) {
    await rename(storage, transaction, key, NO_NAME);
    await depart(storage, transaction, key);
  },
  afterDeletion: eraseNames,
};

/** For the games of a tournament that was removed, as one with a rude name is. */
export function eraseTournamentName(storage: Storage, gameIds: readonly string[]): Promise<void> {
  const nameless = <Terms extends Pick<Challenge, 'tournament'>>(terms: Terms): Terms => ({
    ...terms,
    tournament: terms.tournament && { ...terms.tournament, name: NO_NAME },
  });
  return rewrite(storage, gameIds, {
    event: (event) =>
      event.type === 'created' ? { ...event, challenge: nameless(event.challenge) } : event,
    summary: nameless,
  });
}
