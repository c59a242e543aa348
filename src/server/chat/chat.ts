import { type ChatView, chatRequestSchema } from '../../protocol/club/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { DAY_MS, MINUTE_MS } from '../../protocol/terms.ts';
import type { Holding } from '../platform/holding.ts';
import { randomId } from '../platform/ids.ts';
import type { Platform } from '../platform/platform.ts';
import { keysOf, type Principal } from '../platform/principal.ts';
import { handle, type Subject, type TopicReaders } from '../platform/subject.ts';
import { publishTopic } from '../platform/topics.ts';
import { voiceIn } from './rooms.ts';

const LINES_KEPT = 100;
const KEPT_FOR_MS = 30 * DAY_MS;

export const chatHolding: Holding = {
  exported: async (db, key) => ({
    chat: await db
      .selectFrom('chat_lines')
      .select(['room', 'text', 'wall as date'])
      .where('author_key', '=', key)
      .orderBy('wall')
      .execute(),
  }),
  async renamed(_storage, transaction, key, name) {
    const own = transaction.updateTable('chat_lines').where('author_key', '=', key);
    await own.where('account', '=', 1).set({ name }).execute();
  },
  async deleted(storage, transaction, key) {
    await transaction.deleteFrom('mutes').where('reader_key', '=', key).execute();
    const own = transaction.deleteFrom('chat_lines').where('author_key', '=', key);
    const lines = await own.returning('room').execute();
    for (const room of new Set(lines.map((line) => line.room)))
      await publishTopic(storage, transaction, `chat/${room}`);
  },
};

/** Talk between the two players of a game, and within a tournament. */
export class Chat implements Subject {
  readonly topics: TopicReaders = {
    chat: (room, principal) => this.#read(room, principal),
  };
  readonly requests = [
    handle(chatRequestSchema, async (request, { principal }) => {
      if (request.type === 'say') await this.#say(request.room, request.text, principal);
      else await this.#mute(request.line, request.on, principal);
      return undefined;
    }),
  ];
  #tidiedAt = performance.now();

  constructor(private readonly platform: Platform) {}

  async tick(): Promise<void> {
    if (performance.now() - this.#tidiedAt < MINUTE_MS) return;
    this.#tidiedAt = performance.now();
    await this.platform.storage.write((db) =>
      db
        .deleteFrom('chat_lines')
        .where('wall', '<', Date.now() - KEPT_FOR_MS)
        .execute(),
    );
  }

  async #read(room: string, principal: Principal): Promise<ChatView> {
    const { db } = this.platform.storage;
    const { key, silencedKeys, organiserKey } = await voiceIn(db, room, principal);
    const inRoom = db.selectFrom('chat_lines').selectAll().where('room', '=', room);
    const rows = await inRoom.orderBy('number').execute();
    const own = db.selectFrom('mutes').where('reader_key', 'in', keysOf(principal));
    const mutedKeys = (await own.select('muted_key').execute()).map((row) => row.muted_key);
    const hidden = new Set([...mutedKeys, ...silencedKeys]);
    return {
      lines: rows
        .filter(({ author_key }) => !hidden.has(author_key))
        .map(({ id, name, account, author_key, text, wall }) => ({
          id,
          name,
          account: account === 1,
          organiser: author_key === organiserKey,
          own: author_key === key,
          text,
          date: wall,
        })),
      muted: [...new Set(mutedKeys)].flatMap((muted) => {
        const last = rows.findLast(({ author_key }) => author_key === muted);
        return last ? { line: last.id, name: last.name } : [];
      }),
      silenced: silencedKeys.includes(key),
    };
  }

  async #say(room: string, text: string, principal: Principal): Promise<void> {
    const { storage, topics } = this.platform;
    const { key, name, account, silencedKeys } = await voiceIn(storage.db, room, principal);
    if (silencedKeys.includes(key)) throw new Refusal('silenced');
    await this.platform.limiter.count('chatLines', principal.key);
    await storage.write(async (transaction) => {
      await storage.lock(transaction, `chat ${room}`);
      const inRoom = transaction.selectFrom('chat_lines').select('number').where('room', '=', room);
      const last = await inRoom.orderBy('number', 'desc').limit(1).executeTakeFirst();
      const number = (last?.number ?? 0) + 1;
      const line = { id: randomId(), room, number, author_key: key, name, text, wall: Date.now() };
      await transaction
        .insertInto('chat_lines')
        .values({ ...line, account: account ? 1 : 0 })
        .execute();
      const older = transaction.deleteFrom('chat_lines').where('room', '=', room);
      await older.where('number', '<=', number - LINES_KEPT).execute();
      await topics.publish(transaction, `chat/${room}`);
    });
  }

  async #mute(lineId: string, on: boolean, principal: Principal): Promise<void> {
    const { storage, topics } = this.platform;
    const query = storage.db.selectFrom('chat_lines').selectAll().where('id', '=', lineId);
    const line = await query.executeTakeFirst();
    if (!line) throw new Refusal('no-such-player', 'that line is gone');
    const { key } = await voiceIn(storage.db, line.room, principal);
    if (key === line.author_key) throw new Refusal('no-such-player', 'that is you');
    await storage.write(async (transaction) => {
      const own = transaction.deleteFrom('mutes').where('reader_key', 'in', keysOf(principal));
      const mute = { reader_key: principal.key, muted_key: line.author_key };
      const added = transaction
        .insertInto('mutes')
        .values(mute)
        .onConflict((it) => it.doNothing());
      await (on ? added : own.where('muted_key', '=', line.author_key)).execute();
      await topics.publish(transaction, `chat/${line.room}`);
    });
  }
}
