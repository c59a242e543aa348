import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runBot } from '../client/bot/bot.ts';
import { connect } from '../client/connect-node.ts';
import { backUp, restore } from './backup.ts';
import { tablesIn } from './platform/storage/migrations.ts';
import { Snapshots } from './platform/storage/snapshots.ts';
import { openStorage, withBackend } from './platform/storage/storage.ts';
import { MIGRATIONS } from './subjects.ts';
import {
  DATABASE_KINDS,
  runOnPostgres,
  temporaryDatabase,
  temporaryFolder,
} from './testing/databases.ts';
import { OPENING, play, quietMove, startGame } from './testing/games.ts';
import { Guest } from './testing/guest.ts';
import { beat, eventually, Member } from './testing/members.ts';
import { testServer } from './testing/servers.ts';
import { SETTINGS } from './tournaments/testing/events.ts';

const FIRST_VERSION = join(import.meta.dirname, 'testing/version-1.db');
const newFile = (name = 'club.backup') => join(temporaryFolder(), name);

/** Every row of every table, read without the code that copies them. */
const contentOf = (database: string) =>
  withBackend(database, async (backend) => {
    const content: Record<string, string[]> = {};
    for (const table of await tablesIn(backend)) {
      const columns = table === 'triagonal_migrations' ? ['name'] : undefined;
      const rows = await backend.db.selectFrom(table).selectAll().execute();
      content[table] = rows.map((row) => JSON.stringify(row, columns)).sort();
    }
    return content;
  });

async function newClub() {
  const database = newFile('club.db');
  await (await openStorage(database, MIGRATIONS)).close();
  return database;
}

async function livedInClub(database: string) {
  const server = await testServer({ database });
  const anna = await Member.signedUp(server.url, 'Änna');
  const bo = await Member.signedUp(server.url, 'Bo');
  const { id } = await anna.get('POST tournaments', SETTINGS);
  await bo.get(`POST tournaments/${id}/entry`, {});
  const gameId = await beat([anna, bo], { rated: true });
  await (await anna.connect()).ask({
    type: 'say',
    room: `game/${gameId}`,
    text: 'It’s "1;2" \\ 🙂',
  });
  await eventually(async () => expect(await anna.text('ladder/raumschach')).toContain('Bo'));
  await server.close();
  const storage = await openStorage(database, MIGRATIONS);
  const many = Array.from({ length: 1201 }, (_, seen_at) => ({ id: `${seen_at}`, seen_at }));
  await storage.write((transaction) => transaction.insertInto('instances').values(many).execute());
  await storage.close();
}

test.for([
  ['SQLite', 'SQLite'],
  ['SQLite', 'PostgreSQL'],
  ['PostgreSQL', 'SQLite'],
] as const)('a club moves from %s to %s with every table whole', async ([from, to], { skip }) => {
  const [source, target] = [await temporaryDatabase(from, skip), await temporaryDatabase(to, skip)];
  await livedInClub(source);
  const content = await contentOf(source);
  for (const table of ['accounts', 'events', 'ratings', 'chat_lines', 'tournaments'])
    expect(content[table], table).not.toEqual([]);
  if (from === 'PostgreSQL') await runOnPostgres('create table shop (id int)', source);
  const file = newFile();
  await backUp(source, file);
  await restore(file, target);
  expect(await contentOf(target)).toEqual(content);
  expect(readdirSync(dirname(file))).toEqual(['club.backup']);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
  await expect(restore(file, target)).rejects.toThrow(/already holds a club.*--replace/);
});

test.for(DATABASE_KINDS)(
  'on %s, a running club is backed up in mid-play, and goes on from there after a restore',
  async (kind, { skip }) => {
    const database = await temporaryDatabase(kind, skip);
    const { url } = await testServer({ database });
    const pair = await startGame(url);
    await play(pair, OPENING.slice(0, 2));
    const file = newFile();
    await backUp(database, file);
    await pair.white.move(OPENING[2]);
    await restore(file, database, true);
    expect(pair.white.closeCode).toBe(1012);
    const white = await eventually(() => Guest.connect(url, pair.white.secret));
    await white.watch(pair.gameId);
    expect(white.record.moves).toHaveLength(2);
    expect(await white.move(quietMove(white, 0))).toBe('ok');
  },
);

test('after a restore, a bot makes its lost move again and lets go of a game that is gone', async () => {
  const [database, file] = [newFile('club.db'), newFile()];
  const { url } = await testServer({ database });
  const client = await connect(url, { bot: true });
  onTestFinished(() => client.close());
  const ended: string[] = [];
  let backedUp: Promise<void> | undefined;
  let open: string | undefined;
  client.ownGames((games) => {
    open = Object.values(games).find(({ status }) => status === 'open')?.id;
  });
  const timing = { kind: 'clock', baseMs: 600_000, incrementMs: 0 } as const;
  void runBot(client, {
    name: 'Pip',
    challenge: { variant: 'raumschach', timing, side: 'black' },
    async chooseMove() {
      backedUp ??= backUp(database, file);
      await backedUp;
      return OPENING[1];
    },
    onGameEnd: ({ id }) => void ended.push(id),
  });
  const taken: string[] = [];
  const join = async () => {
    await eventually(async () => expect([undefined, ...taken]).not.toContain(open));
    taken.push(open);
    const guest = await Guest.connect(url);
    await guest.watch(taken.at(-1));
    await guest.act({ kind: 'join', name: 'Ada' });
    return guest;
  };
  const ada = await join();
  await ada.move(OPENING[0]);
  await ada.untilSeq(4);
  // The second was already a challenge in the backup, and the third was not.
  await join();
  await join();
  await restore(file, database, true);
  const again = await eventually(() => Guest.connect(url, ada.secret));
  await again.watch(taken[0]);
  await eventually(async () =>
    expect([again.record.moves.length, ended.includes(taken[2])]).toEqual([2, true]),
  );
});

describe('an upgrade', () => {
  test('keeps a copy of the file as it was, which restores at its own version', async () => {
    const database = newFile('club.db');
    copyFileSync(FIRST_VERSION, database);
    const { triagonal_migrations_lock, ...before } = await contentOf(database);
    for (const _ of [1, 2]) await (await openStorage(database, MIGRATIONS)).close();
    const copies = readdirSync(`${database}.backups`);
    expect(copies).toEqual([expect.stringMatching(/^before-upgrade-.*\.db$/)]);
    await restore(join(`${database}.backups`, copies[0]), database, true);
    expect(await contentOf(database)).toEqual(before);
  });

  test('does not begin if no copy can be made', async () => {
    const database = newFile('club.db');
    copyFileSync(FIRST_VERSION, database);
    const before = await contentOf(database);
    writeFileSync(`${database}.backups`, '');
    await expect(openStorage(database, MIGRATIONS)).rejects.toThrow('club.db.backups');
    expect(await contentOf(database)).toEqual(before);
  });
});

test('five daily copies are kept, and the others for thirty days', async () => {
  const database = await newClub();
  const snapshots = new Snapshots(database);
  await snapshots.takeBefore('upgrade');
  const now = Date.now();
  const inDays = (days) => new Date(now + days * 86_400_000);
  const daily = (days) => `daily-${inDays(days).toISOString().slice(0, 10)}.db`;
  for (const days of [0, 0, 1, 2, 3, 4, 5, 6]) await snapshots.keepDaily(inDays(days));
  const [upgrade, ...rest] = readdirSync(`${database}.backups`);
  expect([upgrade.slice(0, 14), ...rest]).toEqual([
    'before-upgrade',
    ...[2, 3, 4, 5, 6].map(daily),
  ]);
  await snapshots.keepDaily(inDays(31));
  expect(readdirSync(`${database}.backups`)).toEqual([3, 4, 5, 6, 31].map(daily));
  const restored = newFile('restored.db');
  await restore(join(`${database}.backups`, daily(31)), restored);
  expect(await contentOf(restored)).toEqual(await contentOf(database));
});

describe('nothing is lost', () => {
  test('to a backup that is cut short, or is no backup', async () => {
    const [database, file] = [await newClub(), newFile()];
    await backUp(database, file);
    const [whole, before] = [readFileSync(file), readFileSync(database)];
    for (const bytes of [whole.subarray(0, whole.length / 2), 'Notes. '.repeat(99), '']) {
      const bad = newFile();
      writeFileSync(bad, bytes);
      await expect(restore(bad, database, true)).rejects.toThrow(/not a backup|holds no club/);
    }
    expect(readFileSync(database).equals(before)).toBe(true);
  });

  test('to a backup that is given the name of another file', async () => {
    const [database, other, file] = [await newClub(), await newClub(), newFile()];
    await expect(backUp(database, database)).rejects.toThrow('database itself');
    await expect(backUp(database, other)).rejects.toThrow('not an earlier backup');
    await backUp(database, file);
    await backUp(other, file);
  });

  test('when a damaged database is replaced', async () => {
    const [source, file, damaged] = [await newClub(), newFile(), newFile('club.db')];
    await backUp(source, file);
    writeFileSync(damaged, 'Rubbish. '.repeat(99));
    await expect(restore(file, damaged)).rejects.toThrow('not a database');
    await restore(file, damaged, true);
    expect(await contentOf(damaged)).toEqual(await contentOf(source));
    const [aside] = readdirSync(`${damaged}.backups`);
    expect(readFileSync(join(`${damaged}.backups`, aside), 'utf8')).toContain('Rubbish');
  });
});

test.for(DATABASE_KINDS)(
  'on %s, another program’s database is told from ours',
  async (kind, { skip }) => {
    const database = await temporaryDatabase(kind, skip);
    const openInherited = () => withBackend({ inherited: database }, async () => {});
    await openInherited();
    await withBackend(database, ({ db }) =>
      db.schema.createTable('orders').addColumn('id', 'integer').execute(),
    );
    await expect(openStorage({ inherited: database }, MIGRATIONS)).rejects.toThrow(
      /"orders".*--database/,
    );
    expect(await contentOf(database)).toEqual({ orders: [] });
    await (await openStorage(database, MIGRATIONS)).close();
    await openInherited();
  },
);
