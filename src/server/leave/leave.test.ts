import { expect, test } from 'vitest';
import { DAY_MS } from '../../protocol/terms.ts';
import { DATABASE_KINDS, temporaryDatabase } from '../testing/databases.ts';
import { OPENING, play } from '../testing/games.ts';
import { Member, seatBoth, shown } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';
import { later } from '../testing/time.ts';

test.for(DATABASE_KINDS)(
  'leave stops the clock for as long as it lasts, on %s',
  async (kind, { skip }) => {
    const options = { database: await temporaryDatabase(kind, skip) };
    let server = await testServer(options);
    const [ada, bo] = [await Member.signedUp(server.url, 'Ada'), new Member(server.url)];
    const games = [];
    for (const days of [1, 1, 1]) {
      const pair = await seatBoth([ada, bo], { timing: { kind: 'days', days } });
      await play(pair, OPENING.slice(0, 2));
      games.push(pair);
    }
    const moveIn = async ({ gameId }) => {
      const socket = await ada.connect();
      await socket.watch(gameId);
      return socket.move(OPENING[2]);
    };
    const topic = `leave/${games[0].gameId}`;
    await games[0].black.ask({ type: 'subscribe', topic });
    const { current, daysLeft } = await ada.get('POST account/leave', { days: 10 });
    expect([current.until - current.from, daysLeft]).toEqual([10 * DAY_MS, 11]);
    expect(await shown(games[0].black, topic, ({ creator }) => creator.length)).toEqual({
      creator: [current],
      joiner: [],
    });
    expect(await ada.get('POST account/leave', { days: 5 })).toEqual({ current, daysLeft });

    server = await later(server, options, 3.5 * DAY_MS);
    expect(await moveIn(games[0])).toBe('ok');
    expect(await ada.get('DELETE account/leave')).toEqual({ daysLeft: 17 });
    expect(await ada.try('POST account/leave', { days: 18 })).toBe('too-much-leave');
    server = await later(server, options, 0.9 * DAY_MS);
    expect(await moveIn(games[1])).toBe('ok');

    await later(server, options, 0.2 * DAY_MS);
    const watcher = await bo.connect();
    await watcher.watch(games[2].gameId);
    expect(await watcher.until(() => watcher.record.result)).toEqual({
      winner: 'black',
      reason: 'timeout',
    });
  },
);

test('leave that is ended at once costs nothing, and stops no other clock', async () => {
  const { url } = await testServer();
  const ada = await Member.signedUp(url, 'Ada');
  await ada.get('POST account/leave', { days: 21 });
  const pair = await seatBoth([ada, new Member(url)], {
    timing: { kind: 'clock', baseMs: 1000, incrementMs: 0 },
  });
  await play(pair, OPENING.slice(0, 2));
  expect((await pair.black.until(() => pair.black.record.result)).reason).toBe('timeout');
  expect(await ada.get('DELETE account/leave')).toEqual({ daysLeft: 21 });
});
