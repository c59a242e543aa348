import { expect, test } from 'vitest';
import { DATABASE_KINDS, temporaryDatabase } from '../testing/databases.ts';
import { Guest } from '../testing/guest.ts';
import { testServer } from '../testing/servers.ts';

async function ask(guest, terms = {}) {
  const request = { type: 'pair', variant: 'raumschach', days: 3, name: 'Ada', ...terms };
  const answer = await guest.ask(request);
  return answer === 'ok' ? guest.last('ok').gameId : answer;
}

test('a request waits for the next on the same terms, while its maker is away', async () => {
  const { url } = await testServer();
  const [first, other, second] = await Promise.all([0, 1, 2].map(() => Guest.connect(url)));
  const gameId = await ask(first);
  expect(await ask(first)).toBe(gameId);
  await first.close();
  expect(await ask(other, { days: 7 })).not.toBe(gameId);
  expect(await ask(other, { variant: 'hdc' })).not.toBe(gameId);
  expect(await ask(other, { rated: true })).not.toMatch(/^[\w-]{16}$/);
  expect(await ask(second, { name: 'Bo' })).toBe(gameId);
  await second.watch(gameId);
  expect(second.record).toMatchObject({
    status: 'playing',
    names: { creator: 'Ada', joiner: 'Bo' },
  });
});

test.for(DATABASE_KINDS)('six who ask at once get three games, on %s', async (kind, { skip }) => {
  const database = await temporaryDatabase(kind, skip);
  const servers = [await testServer({ database })];
  if (kind === 'PostgreSQL') servers.push(await testServer({ database }));
  const guests = await Promise.all(
    [0, 1, 2, 3, 4, 5].map((index) => Guest.connect(servers[index % servers.length].url)),
  );
  const ids = await Promise.all(guests.map((guest) => ask(guest)));
  expect(ids.map((id) => ids.filter((each) => each === id).length)).toEqual([2, 2, 2, 2, 2, 2]);
});
