import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MENAGERIE } from '../notation/testing/rule-sets.ts';
import { temporaryFolder } from './testing/databases.ts';
import { quietMove } from './testing/games.ts';
import { Guest } from './testing/guest.ts';
import { eventually } from './testing/members.ts';
import { healthOf, testServer } from './testing/servers.ts';

async function seat(url: string, variant = MENAGERIE.ref) {
  const [white, black] = [await Guest.connect(url), await Guest.connect(url)];
  await black.watch(await white.create({ variant }));
  await black.act({ kind: 'join', name: 'Bo' });
  await white.untilSeq(2);
  return { white, black };
}

test('an invitation carries its rule file, across a restart too', async () => {
  const database = join(temporaryFolder(), 'games.db');
  const first = await testServer({ database });
  const { white, black } = await seat(first.url);
  expect(black.record.challenge.variant).toEqual(MENAGERIE.ref);
  expect(await white.move(quietMove(white, 3))).toBe('ok');
  await first.close();
  const back = await Guest.connect((await testServer({ database })).url, black.secret);
  await back.watch(white.gameId);
  expect(await back.move(quietMove(back, 5))).toBe('ok');
});

test('a bad file is refused by its field, and a good one in the lobby', async () => {
  const guest = await Guest.connect((await testServer()).url);
  const board = { files: 9, ranks: 5, levels: 4 };
  for (const variant of [{ ...MENAGERIE.ref, board }, []])
    await expect(guest.create({ variant })).rejects.toThrow('bad-rules');
  expect(guest.messages.find(({ code }) => code).message).toContain('board.files');
  await expect(guest.create({ variant: MENAGERIE.ref, listed: true })).rejects.toThrow('bad-rules');
});

test('only so many stay in memory, and the others’ games go on', async () => {
  const { url } = await testServer({ limits: { ruleFiles: 2 } });
  const pairs = [];
  for (const name of 'ABCD') pairs.push(await seat(url, { ...MENAGERIE.ref, name }));
  for (const { white } of pairs) expect(await white.move(quietMove(white, 0))).toBe('ok');
  await eventually(async () => expect(await healthOf(url)).toMatchObject({ gamesInMemory: 2 }));
});
