import { Refusal } from '../../protocol/refusal.ts';
import type { Db, Holding, Tables, Transaction } from '../platform/index.ts';

type Line = Tables['chat_lines'];

async function showAgain(transaction: Transaction, lines: Pick<Line, 'room'>[]): Promise<void> {
  for (const room of new Set(lines.map((line) => line.room)))
    await transaction.publish(`chat/${room}`);
}

export async function lineWithId(db: Db, id: string): Promise<Line> {
  const line = await db.one('chat_lines', { id });
  if (!line) throw new Refusal('no-such-line');
  return line;
}

export async function removeLine(transaction: Transaction, id: string): Promise<Line> {
  const line = await lineWithId(transaction, id);
  if (!(await transaction.delete('chat_lines', { id }))) throw new Refusal('no-such-line');
  await showAgain(transaction, [line]);
  return line;
}

/** Has every room shown again in which this author has written. */
export async function showLinesAgain(transaction: Transaction, authorKey: string): Promise<void> {
  const own = transaction.selectFrom('chat_lines').where('author_key', '=', authorKey);
  await showAgain(transaction, await own.select('room').distinct().execute());
}

export const holding: Holding = {
  exported: async (db, key) => ({
    chat: (await db.all('chat_lines', { author_key: key }, 'wall')).map(({ room, text, wall }) => ({
      room,
      text,
      date: wall,
    })),
    // A mute keeps no name, so it is told by the one under which the other has written.
    muted: await db
      .selectFrom('mutes')
      .leftJoin('chat_lines', 'chat_lines.author_key', 'mutes.muted_key')
      .select(({ fn }) => fn.max('chat_lines.name').as('name'))
      .where('reader_key', '=', key)
      .groupBy('muted_key')
      .execute(),
  }),
  async renamed(transaction, key, name) {
    await transaction.update('chat_lines', { author_key: key, account: 1 }, { name });
    await showLinesAgain(transaction, key);
  },
  async deleted(transaction, key) {
    await showLinesAgain(transaction, key);
    await transaction.delete('mutes', { reader_key: key });
    await transaction.delete('chat_lines', { author_key: key });
  },
};
