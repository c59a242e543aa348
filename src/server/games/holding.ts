import { NO_NAME } from '../../protocol/club/terms.ts';
import type { Challenge } from '../../protocol/events.ts';
import type { Holding, Storage, Transaction } from '../platform/index.ts';
import { LogReader } from './store/log-reader.ts';
import { renamedEvent, renamedSummary } from './store/names.ts';
import { rewrite } from './store/rewrite.ts';

/** One row, however many games the player has. */
async function rename(transaction: Transaction, key: string, name: string): Promise<void> {
  await transaction.upsert('new_names', ['player_key'], { player_key: key, name });
  await transaction.announce({ about: 'renamed', id: key });
}

/** A running server ends the player's games: at once, or when it starts. */
async function depart(transaction: Transaction, key: string): Promise<void> {
  await transaction.upsert('departures', ['player_key'], { player_key: key, wall: Date.now() });
  await transaction.announce({ about: 'departed', id: key });
}

/** Takes a deleted account's names out of its games. */
export async function eraseNames(storage: Storage, key: string): Promise<void> {
  if ((await storage.db.one('new_names', { player_key: key }))?.name !== NO_NAME) return;
  for await (const page of new LogReader(storage.db).pagesOf(key)) {
    const ids = page.map(({ summary }) => summary.id);
    await rewrite(storage, ids, { event: renamedEvent, summary: renamedSummary });
  }
}

/** The archive exports the games. */
export const holding: Holding = {
  renamed: rename,
  closed: depart,
  reopened: (transaction, key) => transaction.delete('departures', { player_key: key }),
  async deleted(transaction, key) {
    await rename(transaction, key, NO_NAME);
    await depart(transaction, key);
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
