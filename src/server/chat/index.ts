import { type ChatView, chatRequestSchema } from '../../protocol/club/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { DAY_MS, MINUTE_MS } from '../../protocol/terms.ts';
import { accountWithKey, holdOpenAccount } from '../accounts/index.ts';
import { blocksBy } from '../club/index.ts';
import {
  type Db,
  every,
  handle,
  keysOf,
  type Platform,
  type Principal,
  randomId,
  type Storage,
  type Subject,
  type Transaction,
} from '../platform/index.ts';
import { lineWithId } from './lines.ts';
import { voiceIn } from './rooms.ts';

export { holding, lineWithId, removeLine, showLinesAgain } from './lines.ts';
export { voiceIn } from './rooms.ts';
export { migrations } from './tables.ts';

const LINES_KEPT = 100;
const KEPT_FOR_MS = 30 * DAY_MS;

async function unwantedBy(
  db: Db,
  reader: Principal,
): Promise<Record<'muted' | 'blocked', string[]>> {
  const keys = keysOf(reader);
  return {
    muted: (await db.all('mutes', { reader_key: keys })).map((row) => row.muted_key),
    blocked: (await blocksBy(db, keys)).map((row) => row.blocked_key),
  };
}

async function viewOf(db: Db, room: string, principal: Principal): Promise<ChatView> {
  const { key, silencedKeys, organiserKey } = await voiceIn(db, room, principal);
  const rows = await db.all('chat_lines', { room }, 'number');
  const { muted, blocked } = await unwantedBy(db, principal);
  const hidden = new Set([...muted, ...blocked, ...silencedKeys]);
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
    muted: [...new Set(muted)].flatMap((author) => {
      const last = rows.findLast(({ author_key }) => author_key === author);
      return last ? { line: last.id, name: last.name } : [];
    }),
    silenced:
      silencedKeys.includes(key) || (await accountWithKey(db, principal.key))?.silenced === 1,
  };
}

async function gamesWithNews(db: Db, principal: Principal): Promise<string[]> {
  const unwanted = Object.values(await unwantedBy(db, principal)).flat();
  const unread = db.selectFrom('chat_lines').where('unread_by', 'in', keysOf(principal));
  return (await unread.select(['room', 'author_key']).distinct().execute())
    .filter(({ author_key }) => !unwanted.includes(author_key))
    .map(({ room }) => room.replace('game/', ''));
}

async function markRead(storage: Storage, lineId: string, principal: Principal): Promise<void> {
  const { room, number } = await lineWithId(storage.db, lineId);
  const { key } = await voiceIn(storage.db, room, principal);
  await storage.write(async (transaction) => {
    const own = transaction.updateTable('chat_lines').where('unread_by', '=', key);
    await own
      .where('room', '=', room)
      .where('number', '<=', number)
      .set({ unread_by: null })
      .execute();
    await transaction.publish(`chat/${room}`);
  });
}

async function say(
  { storage, limiter }: Platform,
  room: string,
  text: string,
  principal: Principal,
): Promise<void> {
  const voice = await voiceIn(storage.db, room, principal);
  const { key, account, silencedKeys, opponentKey: unread_by = null } = voice;
  if (silencedKeys.includes(key)) throw new Refusal('silenced');
  await limiter.count('chatLines', principal.key);
  await storage.write(async (transaction) => {
    const author = await holdOpenAccount(transaction, principal.key);
    if (author?.silenced) throw new Refusal('silenced');
    const name = account && author ? author.name : voice.name;
    await transaction.lock(`chat ${room}`);
    const inRoom = transaction.selectFrom('chat_lines').select('number').where('room', '=', room);
    const last = await inRoom.orderBy('number', 'desc').limit(1).executeTakeFirst();
    const number = (last?.number ?? 0) + 1;
    const line = { id: randomId(), room, number, author_key: key, name, text, wall: Date.now() };
    await transaction.insert('chat_lines', { ...line, account: account ? 1 : 0, unread_by });
    const older = transaction.deleteFrom('chat_lines').where('room', '=', room);
    await older.where('number', '<=', number - LINES_KEPT).execute();
    await transaction.publish(`chat/${room}`);
  });
}

async function mute(storage: Storage, lineId: string, on: boolean, by: Principal): Promise<void> {
  const { room, author_key: muted_key } = await lineWithId(storage.db, lineId);
  const { key } = await voiceIn(storage.db, room, by);
  if (key === muted_key) throw new Refusal('no-such-player', 'that is you');
  await storage.write(async (transaction) => {
    if (!on) await transaction.delete('mutes', { reader_key: keysOf(by), muted_key });
    else
      await transaction.upsert('mutes', ['reader_key', 'muted_key'], {
        reader_key: by.key,
        muted_key,
      });
    await transaction.publish(`chat/${room}`);
  });
}

function forgetOldLines(db: Transaction): Promise<unknown> {
  const before = Date.now() - KEPT_FOR_MS;
  return db.deleteFrom('chat_lines').where('wall', '<', before).execute();
}

/** Talk between the two players of a game, and within a tournament. */
export function open(platform: Platform): Subject {
  const { storage } = platform;
  const { db } = storage;
  return {
    routes: {
      'GET chat/unread': async (_, by) => ({ gameIds: await gamesWithNews(db, by.principal) }),
    },
    topics: { chat: (room, principal) => viewOf(db, room, principal) },
    requests: [
      handle(chatRequestSchema, (request, { principal }) => {
        if (request.type === 'say') return say(platform, request.room, request.text, principal);
        if (request.type === 'read') return markRead(storage, request.line, principal);
        return mute(storage, request.line, request.on, principal);
      }),
    ],
    tick: every(MINUTE_MS, () => storage.write(forgetOldLines)),
  };
}
