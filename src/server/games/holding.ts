import { NO_NAME } from '../../protocol/club/terms.ts';
import type { Holding } from '../platform/holding.ts';
import type { Db } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';
import { NEW_NAMES } from './store/heads.ts';
import { LogReader } from './store/log-reader.ts';
import { renamedEvent, renamedSummary } from './store/names.ts';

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

async function eraseIn(transaction: Db, gameIds: readonly string[]): Promise<void> {
  const rows = await transaction
    .selectFrom('games')
    .innerJoin('events', 'events.game_id', 'games.id')
    .select(['id', 'summary', 'body', 'events.seq', ...NEW_NAMES])
    .where('id', 'in', gameIds)
    .where('events.seq', '<=', 2)
    .orderBy('id')
    .execute();
  for (const { id, seq, ...stored } of rows) {
    const body = JSON.stringify(renamedEvent(JSON.parse(stored.body), stored));
    const event = transaction
      .updateTable('events')
      .where('game_id', '=', id)
      .where('seq', '=', seq);
    if (body !== stored.body) await event.set({ body }).execute();
    const summary = JSON.stringify(renamedSummary(JSON.parse(stored.summary), stored));
    // A summary that has changed meanwhile was written with the new names.
    const game = transaction
      .updateTable('games')
      .where('id', '=', id)
      .where('summary', '=', stored.summary);
    if (seq === 1 && summary !== stored.summary) await game.set({ summary }).execute();
  }
}

/** Takes a deleted account's names out of its games. Only names are ever changed in a log. */
export async function eraseNames(storage: Storage, key: string): Promise<void> {
  const own = storage.db.selectFrom('new_names').select('name').where('player_key', '=', key);
  if ((await own.executeTakeFirst())?.name !== NO_NAME) return;
  for await (const page of new LogReader(storage.db).pagesOf(key)) {
    const ids = page.map(({ summary }) => summary.id);
    await storage.write((transaction) => eraseIn(transaction, ids));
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
