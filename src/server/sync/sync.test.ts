import { expect, test } from 'vitest';
import { openStorage } from '../platform/storage/storage.ts';
import { MIGRATIONS } from '../subjects.ts';
import { DATABASE_KINDS, temporaryDatabase } from '../testing/databases.ts';
import { Member, PASSWORD, shown } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';

const ROUTE = 'POST account/sync';
const item = (id, data) => ({ store: 'analyses', id, content: { version: 1, data } });
const request = (device, after = 0, changes = []) => ({ device, after, reached: after, changes });

test.for(DATABASE_KINDS)(
  '%s keeps an account’s items for it alone, until it is deleted',
  async (kind, { skip }) => {
    const database = await temporaryDatabase(kind, skip);
    const { url } = await testServer({ database });
    const [anna, bo] = [await Member.signedUp(url, 'Anna'), await Member.signedUp(url, 'Bo')];
    const socket = await anna.connect();
    await socket.ask({ type: 'subscribe', topic: 'sync/Anna' });
    const items = [item('a', "\0'; -- 李"), item('b', 'gone')];

    const racing = await Promise.all(
      ['phone', 'laptop'].map((device) => anna.get(ROUTE, request(device, 0, items))),
    );
    expect(racing.map((answer) => answer.kind).sort()).toEqual(['behind', 'current']);
    const deletion = { store: 'analyses', id: 'b' };
    expect(await anna.get(ROUTE, request('phone', 2, [deletion]))).toMatchObject({
      revision: 3,
      usedBytes: 538,
    });
    await shown(socket, 'sync/Anna', ({ revision }) => revision === 3);
    expect(await anna.get(ROUTE, request('tablet'))).toEqual({
      kind: 'behind',
      revision: 3,
      items: [items[0], deletion],
    });
    expect(await bo.get(ROUTE, request('tablet'))).toEqual({
      kind: 'current',
      revision: 0,
      usedBytes: 0,
    });
    expect(await bo.get(ROUTE, request('phone', 3))).toEqual({ kind: 'diverged' });
    expect((await anna.get('account/export')).synced).toEqual([items[0]]);

    await anna.get('POST account/deletion', { password: PASSWORD });
    const storage = await openStorage(database, MIGRATIONS);
    for (const table of ['synced_items', 'synced_devices'])
      expect(await storage.db.selectFrom(table).selectAll().execute()).toEqual([]);
    await storage.close();
  },
);

test('an item that is too large, too deep or badly named is refused with its batch', async () => {
  const anna = await Member.signedUp((await testServer()).url, 'Anna');
  const deep = JSON.parse('['.repeat(40) + ']'.repeat(40));
  for (const bad of [item('a', 'x'.repeat(2_000_000)), item('a', deep), item('\0', 1)])
    expect(await anna.try(ROUTE, request('phone', 0, [item('b', 1), bad]))).toBe('bad-message');
  expect((await anna.get('account/export')).synced).toEqual([]);
});
