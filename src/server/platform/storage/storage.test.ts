import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { sql } from 'kysely';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runOnPostgres, temporaryDatabase, temporaryFolder } from '../../testing/databases.ts';
import { isDatabaseFailure } from './failures.ts';
import { openStorage, type Storage } from './storage.ts';

async function open(location: string) {
  const storage = await openStorage(location, []);
  onTestFinished(() => storage.close());
  return storage;
}

const write = (storage: Storage, statement = 'update timeline set wall = 1') =>
  storage.write((transaction) => sql.raw(statement).execute(transaction));

describe('SQLite', () => {
  test('writes again as soon as another program lets go of its lock', async () => {
    const path = join(temporaryFolder(), 'games.db');
    const storage = await open(path);
    await sql`pragma busy_timeout = 10`.execute(storage.db);
    const other = new Database(path);
    onTestFinished(() => void other.close());
    other.exec('begin immediate');
    for (let attempt = 0; attempt < 3; attempt++)
      await expect(write(storage)).rejects.toSatisfy(isDatabaseFailure);
    other.exec('commit');
    await write(storage);
    other.exec('vacuum');
    await write(storage);
  });

  test('is not opened in the middle of a restore, which may leave an earlier version', async () => {
    const path = join(temporaryFolder(), 'games.db');
    const restoring = await open(path);
    await restoring.backend.transactAtLength(() => expect(open(path)).rejects.toThrow('locked'));
    await open(path);
  });

  test('goes on with other work while it commits, and closes only afterwards', async () => {
    const path = join(temporaryFolder(), 'games.db');
    const storage = await openStorage(path, []);
    const steps: string[] = [];
    let closed: Promise<void> | undefined;
    await storage.write(async (transaction) => {
      await sql`update timeline set wall = 7`.execute(transaction);
      // A tick waits for all promise callbacks, and so for a commit that blocks.
      process.nextTick(() => {
        steps.push('other work');
        closed = storage.close();
      });
    });
    steps.push('committed');
    expect(steps).toEqual(['other work', 'committed']);
    await closed;
    const { db } = await open(path);
    expect(await db.selectFrom('timeline').select('wall').execute()).toEqual([{ wall: 7 }]);
  });

  test('a commit that fails is reported and undone, and the next one works', async () => {
    const storage = await open(join(temporaryFolder(), 'games.db'));
    await sql`pragma foreign_keys = on`.execute(storage.db);
    await write(
      storage,
      'create table pets (owner text references instances (id) deferrable initially deferred)',
    );
    await expect(write(storage, "insert into pets values ('nobody')")).rejects.toThrow(
      'FOREIGN KEY',
    );
    await write(storage);
    expect((await sql`select * from pets`.execute(storage.db)).rows).toEqual([]);
  });

  test('syncs fully, as macOS needs', async () => {
    const { db } = await open(join(temporaryFolder(), 'games.db'));
    expect((await sql`pragma fullfsync`.execute(db)).rows).toEqual([{ fullfsync: 1 }]);
  });
});

test.for(['SQLite', 'PostgreSQL'] as const)(
  'on %s, a bug is not taken for a failure of the database',
  async (kind, { skip }) => {
    const storage = await open(await temporaryDatabase(kind, skip));
    const isBug = (error: unknown) => !isDatabaseFailure(error);
    await expect(write(storage, 'update nothing set x = 1')).rejects.toSatisfy(isBug);
    await expect(storage.write(async () => JSON.parse('{'))).rejects.toSatisfy(isBug);
  },
);

describe('PostgreSQL', () => {
  test('what other schemas hold is no obstacle, be it another Triagonal', async ({ skip }) => {
    const url = await temporaryDatabase('PostgreSQL', skip);
    await runOnPostgres(
      'create schema shop; create table shop.events (id int); create schema two',
      url,
    );
    const inSchema = (name: string) => `${url}?options=-c%20search_path%3D${name}`;
    await (await open(url)).listen(() => {});
    const second = await open(inSchema('two'));
    await write(second);
    expect(await second.backend.othersAreRunning()).toBe(false);
    await expect(open(inSchema('shop'))).rejects.toThrow('of another program');
  });

  test('instances find each other under any application_name, with sslmode=prefer', async ({
    skip,
  }) => {
    const url = `${await temporaryDatabase('PostgreSQL', skip)}?application_name=x&sslmode=prefer`;
    const [first, second] = [await open(url), await open(url)];
    expect(await second.backend.othersAreRunning()).toBe(false);
    await first.listen(() => {});
    expect(await second.backend.othersAreRunning()).toBe(true);
  });

  test('it sends only the start-up parameters that PgBouncer accepts', async ({ skip }) => {
    const url = new URL(await temporaryDatabase('PostgreSQL', skip));
    const { hostname, port } = url;
    const names = new Set<string>();
    const relay = createServer((socket) => {
      socket.once('data', (startup) => {
        for (const [, name] of `${startup.subarray(8)}`.matchAll(/(\w+)\0[^\0]*\0/g))
          names.add(name);
      });
      const upstream = connect(Number(port || 5432), hostname).on('error', () => {});
      socket
        .on('error', () => {})
        .pipe(upstream)
        .pipe(socket);
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void relay.close());
    url.search = 'sslmode=disable';
    url.host = `127.0.0.1:${relay.address().port}`;
    const storage = await open(url.href);
    await storage.listen(() => {});
    expect([...names].sort()).toEqual(['application_name', 'client_encoding', 'database', 'user']);
    const { rows } = await sql`show idle_in_transaction_session_timeout`.execute(storage.db);
    expect(rows).toEqual([{ idle_in_transaction_session_timeout: '5s' }]);
  });
});
