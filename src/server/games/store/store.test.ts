import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type EventBody, eventSchema } from '../../../protocol/events.ts';
import { applyEvent, foldEvents } from '../../../protocol/record.ts';
import type { Notice } from '../../platform/storage/backend.ts';
import { openStorage as openWith } from '../../platform/storage/storage.ts';
import { beat } from '../../platform/time/heartbeat.ts';
import { MIGRATIONS } from '../../subjects.ts';
import {
  DATABASE_KINDS,
  POSTGRES_URL,
  temporaryDatabase,
  temporaryFolder,
} from '../../testing/databases.ts';
import { Guest, PLAIN_CHALLENGE } from '../../testing/guest.ts';
import { testServer } from '../../testing/servers.ts';
import { headOf, newChallenge } from '../new-game.ts';
import { gamesOf, lobbyChallenges } from './lists.ts';
import type { NewGame } from './log-writer.ts';
import { createGameStore } from './store.ts';

if (!POSTGRES_URL)
  process.stderr.write(
    'Skipping the PostgreSQL cases: TRIAGONAL_TEST_POSTGRES is not set. .ci/run runs them.\n',
  );

async function openStorage(location: string) {
  const storage = await openWith(location, MIGRATIONS);
  return { storage, backend: storage.backend, ...createGameStore(storage, 'one') };
}

async function open(location: string) {
  const storage = await openStorage(location);
  onTestFinished(() => storage.backend.close());
  return storage;
}

const ONE_EACH = { openChallenges: 1, openChallengesPerAddress: 1 };
const challenge = (key = 'ada', listed = false) =>
  newChallenge({ ...PLAIN_CHALLENGE, listed }, { player: { name: 'Ada', key } }, 1000);

function second({ head, events }: NewGame, body: EventBody) {
  const event = { ...body, seq: 2, at: 2000 };
  const keys = { ...head.keys, joiner: 'name' in body ? body.name : undefined };
  return { event, head: headOf(head.summary.id, applyEvent(foldEvents(events), event), keys) };
}

const joinAs = (game: NewGame, name: string) =>
  second(game, { type: 'joined', name, creatorSide: 'white' });

describe.each(DATABASE_KINDS)('%s', (kind) => {
  test('keeps a log, its head and its lists across a reopening', async ({ skip }) => {
    const location = await temporaryDatabase(kind, skip);
    const first = await openStorage(location);
    const [playing, waiting] = [challenge('ada', true), challenge('cy', true)];
    for (const game of [playing, waiting]) await first.writer.create(game, ONE_EACH);
    const joined = joinAs(playing, `'); drop table games; -- ♞𝄞`);
    await first.writer.append(joined);
    await first.backend.close();

    const { reader, storage } = await open(location);
    const { id } = playing.head.summary;
    expect(await reader.eventsAfter(id, 0)).toEqual([...playing.events, joined.event]);
    expect(await reader.eventsAfter(id, 1)).toEqual([joined.event]);
    expect(await gamesOf(storage.db, [joined.head.keys.joiner ?? ''])).toEqual([joined.head]);
    expect(await lobbyChallenges(storage.db)).toEqual([waiting.head]);
    expect(await reader.lastSeqs([id, 'unknown'])).toEqual(new Map([[id, 2]]));
    const { deadline = 0 } = waiting.head;
    expect(await reader.deadlinesUntil(deadline - 1)).toEqual([]);
    expect(await reader.deadlinesUntil(deadline)).toEqual([
      { id: waiting.head.summary.id, deadline },
    ]);
  });

  test('lets one writer win each number, and tells the other', async ({ skip }) => {
    const location = await temporaryDatabase(kind, skip);
    const [a, b] = [await open(location), await open(location)];
    const notices: Notice[] = [];
    let gaps = 0;
    await b.backend.listen({ onNotice: (notice) => notices.push(notice), onGap: () => gaps++ });
    // More than one notification can hold.
    const games = Array.from({ length: 120 }, (_, index) => challenge(`${index}`.padEnd(43, 'k')));
    for (const game of games) await a.writer.create(game, ONE_EACH);
    const [byA, byB] = await Promise.all([
      Promise.all(games.map((game) => a.writer.append(joinAs(game, 'a')))),
      Promise.all(games.toReversed().map((game) => b.writer.append(joinAs(game, 'b')))),
    ]);
    expect(byB.toReversed()).toEqual(byA.map((won) => !won));
    for (const [index, { head }] of games.entries())
      expect((await b.reader.head(head.summary.id))?.keys.joiner).toBe(byA[index] ? 'a' : 'b');
    const told = games.length + byA.filter(Boolean).length;
    await expect
      .poll(() => (kind === 'SQLite' ? gaps > 0 : notices.length === told), { timeout: 60_000 })
      .toBe(true);
  });

  test('stores all of a write or none, and counts open challenges under a lock', async ({
    skip,
  }) => {
    const { writer, reader } = await open(await temporaryDatabase(kind, skip));
    const games = [challenge(), challenge(), challenge()];
    const created = await Promise.all(
      games.map((game) =>
        writer.create(game, ONE_EACH).then(
          () => true,
          () => false,
        ),
      ),
    );
    expect(created.filter(Boolean)).toHaveLength(1);
    const game = games[created.indexOf(true)];
    await expect(writer.append({ ...joinAs(game, 'Bo'), spawn: game })).rejects.toThrow();
    expect(await reader.eventsAfter(game.head.summary.id, 0)).toEqual(game.events);
    expect(await writer.append(joinAs(game, 'Bo'))).toBe(true);
  });

  test('leaves downtime out of game time, and forgets the departed', async ({ skip }) => {
    const { storage, presence, backend } = await open(await temporaryDatabase(kind, skip));
    const { gameTime } = await beat(storage, 'one', true);
    await sql`update timeline set wall = wall - 60000`.execute(backend.db);
    expect((await beat(storage, 'one', false)).gameTime).toBe(gameTime);
    expect(await beat(storage, 'one', false)).toMatchObject({
      gameTime,
      graceMs: expect.toSatisfy((ms) => ms > 5000),
    });
    await sql`update timeline set grace = 20`.execute(backend.db);
    await expect
      .poll(async () => (await beat(storage, 'one', false)).gameTime, { timeout: 60_000 })
      .toBeGreaterThan(gameTime);

    const here = { id: 'g', sockets: 2, changedAt: -9 };
    await presence.reportSockets([here, { ...here, id: 'h', sockets: 0 }]);
    await presence.forgetBefore(0);
    const counts = await presence.socketsOf(['g', 'h']);
    expect([...counts.get('g'), ...counts.get('h')]).toMatchObject([here]);
  });

  test('refuses a database of a newer version', async ({ skip }) => {
    const location = await temporaryDatabase(kind, skip);
    const { backend } = await open(location);
    await sql`insert into triagonal_migrations values ('9999-future', '2100-01-01')`.execute(
      backend.db,
    );
    await expect(openStorage(location)).rejects.toThrow(/newer version.*9999-future/);
  });
});

describe('files', () => {
  const FIXTURE = join(import.meta.dirname, '../../testing/version-1.db');

  function copyOfFixture() {
    const path = join(temporaryFolder(), 'copy.db');
    copyFileSync(FIXTURE, path);
    return path;
  }

  test('the database of the first version opens, and its game goes on', async () => {
    const database = copyOfFixture();
    const { url } = await testServer({ database });
    const guest = await Guest.connect(url, 'a'.repeat(32));
    await guest.ask({ type: 'my-games' });
    const games = guest.last('my-games')?.games ?? [];
    expect(games.map(({ status, variant }) => `${status} ${variant}`)).toEqual([
      'open hdc',
      'playing raumschach',
      'over raumschach',
    ]);
    await guest.watch(games[2].id);
    expect(new Set(guest.events.map(({ type }) => type)).size).toBe(eventSchema.def.options.length);
    expect(guest.record).toMatchObject({
      names: { creator: 'Ada', joiner: 'Bo' },
      result: { winner: 'black', reason: 'resignation' },
      rematchId: games[1].id,
    });
    await guest.watch(games[1].id);
    expect(await guest.move('Eb5Cb4')).toBe('ok');
  });

  test.each([
    ["insert into triagonal_migrations values ('9999-future', '2100-01-01')", 'newer version'],
    ['drop table triagonal_migrations', 'another program'],
  ])('after "%s" a file is refused and keeps every byte', async (statement, cause) => {
    const path = copyOfFixture();
    const { backend } = await openStorage(path);
    await sql.raw(statement).execute(backend.db);
    await backend.close();
    const before = readFileSync(path);
    await expect(openStorage(path)).rejects.toThrow(cause);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test('what cannot be opened is named, without any password', async () => {
    const file = join(temporaryFolder(), 'notes.txt');
    writeFileSync(file, 'Not a database at all. '.repeat(50));
    await expect(openStorage(file)).rejects.toThrow(/notes\.txt.*not a database/);
    await expect(openStorage(join(file, 'games.db'))).rejects.toThrow(/Cannot open.*notes\.txt/);
    await expect(openStorage('mysql://me:hunter2@db/x')).rejects.toThrow('"mysql"');
    const nobodyListens = `postgres://me:hunter2@localhost/games?host=${temporaryFolder()}`;
    const { message } = await openStorage(nobodyListens).catch((error) => error);
    expect(message).toContain('postgres://localhost/games');
    expect(message).not.toContain('hunter2');
  });
});
