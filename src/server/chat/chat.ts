import { type ChatView, chatRequestSchema } from '../../protocol/club/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { DAY_MS, MINUTE_MS } from '../../protocol/terms.ts';
import { accountWithKey, holdOpenAccount } from '../accounts/directory.ts';
import { blocksBy } from '../club/blocks.ts';
import type { Routes } from '../platform/http/routes.ts';
import { randomId } from '../platform/ids.ts';
import type { Platform } from '../platform/platform.ts';
import { keysOf, type Principal } from '../platform/principal.ts';
import { handle, type Subject, type TopicReaders } from '../platform/subject.ts';
import { publishTopic } from '../platform/topics.ts';
import { lineWithId } from './lines.ts';
import { voiceIn } from './rooms.ts';

const LINES_KEPT = 100;
const KEPT_FOR_MS = 30 * DAY_MS;

/** Talk between the two players of a game, and within a tournament. */
export class Chat implements Subject {
  readonly routes: Routes = {
    'GET chat/unread': async (_, { principal }) => ({
      gameIds: await this.#gamesWithNews(principal),
    }),
  };
  readonly topics: TopicReaders = {
    chat: (room, principal) => this.#read(room, principal),
  };
  readonly requests = [
    handle(chatRequestSchema, async (request, { principal }) => {
      if (request.type === 'say') await this.#say(request.room, request.text, principal);
      else if (request.type === 'read') await this.#markRead(request.line, principal);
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
    const { mutedKeys, blockedKeys } = await this.#unwantedBy(principal);
    const hidden = new Set([...mutedKeys, ...blockedKeys, ...silencedKeys]);
    return {
      lines: rows
        .filter(({ author_key }) => !hidden.has(author_key))
        .map(({ id, name, account, author_key, text, wall, unread_by }) => ({
          id,
          name,
          account: account === 1,
          organiser: author_key === organiserKey,
          own: author_key === key,
          unread: unread_by === key,
          text,
          date: wall,
        })),
      muted: [...new Set(mutedKeys)].flatMap((muted) => {
        const last = rows.findLast(({ author_key }) => author_key === muted);
        return last ? { line: last.id, name: last.name } : [];
      }),
      silenced:
        silencedKeys.includes(key) || (await accountWithKey(db, principal.key))?.silenced === 1,
    };
  }

  async #unwantedBy(principal: Principal): Promise<Record<'mutedKeys' | 'blockedKeys', string[]>> {
    const { db } = this.platform.storage;
    const keys = keysOf(principal);
    const mutes = await db
      .selectFrom('mutes')
      .selectAll()
      .where('reader_key', 'in', keys)
      .execute();
    return {
      mutedKeys: mutes.map((row) => row.muted_key),
      blockedKeys: (await blocksBy(db, keys)).map((row) => row.blocked_key),
    };
  }

  async #gamesWithNews(principal: Principal): Promise<string[]> {
    const unwanted = Object.values(await this.#unwantedBy(principal)).flat();
    const unread = this.platform.storage.db
      .selectFrom('chat_lines')
      .where('unread_by', 'in', keysOf(principal));
    return (await unread.select(['room', 'author_key']).distinct().execute())
      .filter(({ author_key }) => !unwanted.includes(author_key))
      .map(({ room }) => room.replace('game/', ''));
  }

  async #markRead(lineId: string, principal: Principal): Promise<void> {
    const { storage } = this.platform;
    const { room, number } = await lineWithId(storage.db, lineId);
    const { key } = await voiceIn(storage.db, room, principal);
    await storage.write(async (transaction) => {
      const unread = transaction.updateTable('chat_lines').where('unread_by', '=', key);
      await unread
        .where('room', '=', room)
        .where('number', '<=', number)
        .set({ unread_by: null })
        .execute();
      await publishTopic(storage, transaction, `chat/${room}`);
    });
  }

  async #say(room: string, text: string, principal: Principal): Promise<void> {
    const { storage } = this.platform;
    const voice = await voiceIn(storage.db, room, principal);
    const { key, account, silencedKeys, opponentKey = null } = voice;
    if (silencedKeys.includes(key)) throw new Refusal('silenced');
    await this.platform.limiter.count('chatLines', principal.key);
    await storage.write(async (transaction) => {
      const author = await holdOpenAccount(storage, transaction, principal.key);
      if (author?.silenced) throw new Refusal('silenced');
      const name = account && author ? author.name : voice.name;
      await storage.lock(transaction, `chat ${room}`);
      const inRoom = transaction.selectFrom('chat_lines').select('number').where('room', '=', room);
      const last = await inRoom.orderBy('number', 'desc').limit(1).executeTakeFirst();
      const number = (last?.number ?? 0) + 1;
      const line = { id: randomId(), room, number, author_key: key, name, text, wall: Date.now() };
      await transaction
        .insertInto('chat_lines')
        .values({ ...line, account: account ? 1 : 0, unread_by: opponentKey })
        .execute();
      const older = transaction.deleteFrom('chat_lines').where('room', '=', room);
      await older.where('number', '<=', number - LINES_KEPT).execute();
      await publishTopic(storage, transaction, `chat/${room}`);
    });
  }

  async #mute(lineId: string, on: boolean, principal: Principal): Promise<void> {
    const { storage } = this.platform;
    const line = await lineWithId(storage.db, lineId);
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
      await publishTopic(storage, transaction, `chat/${line.room}`);
    });
  }
}
