import { Refusal } from '../../protocol/refusal.ts';
import type { Holding } from '../platform/holding.ts';
import type { Db, Tables } from '../platform/storage/schema.ts';
import type { Storage } from '../platform/storage/storage.ts';
import { publishTopic } from '../platform/topics.ts';

export type Line = Tables['chat_lines'];

async function showAgain(
  storage: Storage,
  transaction: Db,
  lines: readonly Pick<Line, 'room'>[],
): Promise<void> {
  for (const room of new Set(lines.map((line) => line.room)))
    await publishTopic(storage, transaction, `chat/${room}`);
}

export async function lineWithId(db: Db, id: string): Promise<Line> {
  const line = await db
    .selectFrom('chat_lines')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!line) throw new Refusal('no-such-line');
  return line;
}

export async function removeLine(storage: Storage, transaction: Db, id: string): Promise<Line> {
  const [line] = await transaction
    .deleteFrom('chat_lines')
    .where('id', '=', id)
    .returningAll()
    .execute();
  if (!line) throw new Refusal('no-such-line');
  await showAgain(storage, transaction, [line]);
  return line;
}

/** For a reader who has blocked or unblocked the author. */
export async function showLinesAgain(
  storage: Storage,
  transaction: Db,
  authorKey: string,
): Promise<void> {
  const own = transaction.selectFrom('chat_lines').where('author_key', '=', authorKey);
  await showAgain(storage, transaction, await own.select('room').distinct().execute());
}

export const chatHolding: Holding = {
  exported: async (db, key) => ({
    chat: await db
      .selectFrom('chat_lines')
      .select(['room', 'text', 'wall as date'])
      .where('author_key', '=', key)
      .orderBy('wall')
      .execute(),
    // A mute keeps no name, so it is told by the one under which the other has written.
    muted: await db
      .selectFrom('mutes')
      .leftJoin('chat_lines', 'chat_lines.author_key', 'mutes.muted_key')
      .select(({ fn }) => fn.max('chat_lines.name').as('name'))
      .where('reader_key', '=', key)
      .groupBy('muted_key')
      .execute(),
  }),
  async renamed(storage, transaction, key, name) {
    const own = transaction.updateTable('chat_lines').where('author_key', '=', key);
    const lines = await own.where('account', '=', 1).set({ name }).returning('room').execute();
    await showAgain(storage, transaction, lines);
  },
  async deleted(storage, transaction, key) {
    await transaction.deleteFrom('mutes').where('reader_key', '=', key).execute();
    const own = transaction.deleteFrom('chat_lines').where('author_key', '=', key);
    const lines = await own.returning('room').execute();
    await showAgain(storage, transaction, lines);
  },
};
