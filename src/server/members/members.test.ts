import { expect, onTestFinished, test } from 'vitest';
import { openStorage } from '../platform/storage/storage.ts';
import { startPushService } from '../push/testing/push-service.ts';
import { MIGRATIONS } from '../subjects.ts';
import { DATABASE_KINDS, temporaryDatabase, temporaryFolder } from '../testing/databases.ts';
import { OPENING } from '../testing/games.ts';
import { beat, eventually, Member, PASSWORD, seatBoth } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';

test('members are listed by how ready they are to play, unless they ask not to be', async () => {
  const { url } = await testServer();
  const [ada, bo, cy, dee] = await Promise.all(
    ['Ada', 'Bo', 'Cy', 'Dee'].map((name) => Member.signedUp(url, name)),
  );
  await bo.get('POST account/listing', { listed: true, openToSlowGames: true });
  await dee.get('POST account/listing', { listed: false, openToSlowGames: true });
  await beat([cy, dee], { rated: true });
  await eventually(async () =>
    expect(await new Member(url).get('members')).toMatchObject([
      { name: 'Cy', online: true, rating: { games: 1 } },
      { name: 'Bo', online: false, openToSlowGames: true },
      { name: 'Ada', online: false, openToSlowGames: false },
    ]),
  );
  const found = await ada.get('members?name=c&variant=hdc');
  expect(found).toEqual([
    { name: 'Cy', online: true, openToSlowGames: false, lastSeen: expect.any(Number) },
  ]);
  expect(found[0].lastSeen % 3_600_000).toBe(0);
});

test.for(DATABASE_KINDS)(
  'all that slow games keep of an account is exported and erased, on %s',
  async (kind, { skip }) => {
    const database = await temporaryDatabase(kind, skip);
    const service = await startPushService(temporaryFolder());
    onTestFinished(() => void service.close());
    const server = await testServer({ database, pushHosts: [service.host] });
    const bo = await Member.signedUp(server.url, 'Bo');
    const { black, gameId } = await seatBoth([new Member(server.url), bo], {
      timing: { kind: 'days', days: 3 },
    });
    await black.ask({ type: 'plan', gameId, lines: [OPENING] });
    await bo.get('POST account/leave', { days: 2 });
    await (await bo.connect()).close();
    await eventually(async () =>
      expect(await bo.get('account/export')).toMatchObject({
        plans: [{ gameId, ply: 0, lines: [OPENING] }],
        leave: [{ days: 2 }],
        member: { listed: true, lastSeen: expect.any(Number) },
      }),
    );
    await bo.get('POST push', service.device().subscription);
    await bo.get('POST account/deletion', { password: PASSWORD });
    await server.close();
    const storage = await openStorage(database, MIGRATIONS);
    for (const table of ['plans', 'leaves', 'members', 'push_subscriptions', 'push_queue'] as const)
      expect(await storage.db.selectFrom(table).selectAll().execute(), table).toEqual([]);
    await storage.close();
  },
);
