import { describe, expect, onTestFinished, test } from 'vitest';
import { accountNamed } from '../accounts/directory.ts';
import { Registry } from '../accounts/registry.ts';
import { openStorage } from '../platform/storage/storage.ts';
import { HOLDINGS, MIGRATIONS } from '../subjects.ts';
import { DATABASE_KINDS, temporaryDatabase } from '../testing/databases.ts';
import { eventually, Member, seatBoth } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';
import { SETTINGS } from '../tournaments/testing/events.ts';

describe.each(DATABASE_KINDS)('on %s', (kind) => {
  /** Anna has offered a rematch, plays a game and has posted a challenge. The host is another process. */
  async function club(skip) {
    const database = await temporaryDatabase(kind, skip);
    const { url } = await testServer({ database });
    const storage = await openStorage(database, MIGRATIONS);
    onTestFinished(() => storage.close());
    const [anna, bo] = [await Member.signedUp(url, 'Anna'), new Member(url)];
    const over = await seatBoth([anna, bo]);
    await over.white.act({ kind: 'resign' });
    await over.white.act({ kind: 'offer', offer: 'rematch' });
    await over.black.untilSeq(4);
    const playing = await seatBoth([bo, anna]);
    const visitor = await new Member(url).connect();
    await visitor.watch(await (await anna.connect()).create({ listed: true }));
    const stored = async () =>
      JSON.stringify([
        await storage.db
          .selectFrom('events')
          .selectAll()
          .orderBy('game_id')
          .orderBy('seq')
          .execute(),
        await storage.db.selectFrom('games').select('summary').orderBy('id').execute(),
      ]);
    const account = await accountNamed(storage.db, 'Anna');
    return { anna, account, host: new Registry(storage, HOLDINGS), over, playing, visitor, stored };
  }

  test.for(['close', 'delete'])('after %s, an account plays no more', async (act, { skip }) => {
    const { account, host, over, playing, visitor, stored } = await club(skip);
    await host[act](account);
    expect(await visitor.act({ kind: 'join', name: 'Cy' })).toBe('game-over');
    expect(await over.black.act({ kind: 'accept', offer: 'rematch' })).toBe('no-such-player');
    expect(await visitor.until(() => visitor.record.result)).toEqual({ reason: 'aborted' });
    const { white } = playing;
    expect(await white.until(() => white.record.result)).toEqual({
      winner: 'white',
      reason: 'resignation',
    });
    await eventually(async () => expect((await stored()).includes('Anna')).toBe(act === 'close'));
  });

  test('a new name shows in every game and challenge, and changes no log', async ({ skip }) => {
    const { account, host, over, playing, visitor, stored } = await club(skip);
    const before = await stored();
    await host.rename(account, 'Annika');
    expect(await stored()).toBe(before);
    await visitor.ask({ type: 'lobby', on: true });
    expect(visitor.last('lobby').challenges[0].names.creator).toBe('Annika');
    for (const { gameId } of [over, playing]) {
      await visitor.watch(gameId);
      expect(Object.values(visitor.record.names)).toContain('Annika');
    }
  });

  test('an entry that races with a deletion leaves no name in the tournament', async ({ skip }) => {
    const { anna, account, host } = await club(skip);
    const organiser = new Member(anna.url);
    const paths = [];
    for (let count = 0; count < 8; count++)
      paths.push(`tournaments/${(await organiser.get('POST tournaments', SETTINGS)).id}`);
    const entries = paths.map((path) => anna.try(`POST ${path}/entry`, {}));
    await Promise.all([...entries, entries[0].then(() => host.delete(account))]);
    for (const path of paths) expect(await organiser.text(path)).not.toMatch(/Anna|"active"/);
  });
});
