import { expect, test } from 'vitest';
import { openStorage } from '../platform/storage/storage.ts';
import { MIGRATIONS } from '../subjects.ts';
import { DATABASE_KINDS, temporaryDatabase } from '../testing/databases.ts';
import { Member } from '../testing/members.ts';
import { testServer } from '../testing/servers.ts';

test.for(DATABASE_KINDS)(
  'on %s, the ladder has the established first, however many closed or new ones are above them',
  async (kind, { skip }) => {
    const database = await temporaryDatabase(kind, skip);
    const storage = await openStorage(database, MIGRATIONS);
    const groups = [
      ['Closed', 150, 'closed', 60],
      ['New', 300, 'open', 300],
      ['Old', 198, 'open', 60],
    ];
    let rating = 3000;
    await storage.write(async (db) => {
      for (const [group, count, status, deviation] of groups) {
        const keys = Array.from({ length: count }, (_, index) => `${group} ${index}`);
        const blank = { bot: 0, admin: 0, silenced: 0, password_hash: '', recovery_hash: '' };
        const standing = {
          variant: 'hdc',
          deviation,
          volatility: 0.06,
          games: 9,
          wall: Date.now(),
        };
        await db.insert(
          'accounts',
          keys.map((key) => ({ ...blank, key, name: key, status, created_wall: 0 })),
        );
        await db.insert(
          'ratings',
          keys.map((player_key) => ({ ...standing, player_key, rating: rating-- })),
        );
      }
    });
    await storage.close();

    const ladder = await new Member((await testServer({ database })).url).get('ladder/hdc');
    expect(ladder.map(({ name }) => name)).toEqual([
      ...Array.from({ length: 198 }, (_, index) => `Old ${index}`),
      'New 0',
      'New 1',
    ]);
  },
);
