import { expect, test } from 'vitest';
import { adoptIdentity, guestStore, ownSecret, playAs } from './guest-store.ts';
import { unsentStore } from './link/unsent-store.ts';

test('a guest of the first version is taken in, and the one it replaces can be had back', () => {
  playAs('Ada');
  const ada = { name: 'Ada', secret: ownSecret() };
  const bo = { name: 'Bo', secret: 'b'.repeat(32) };
  guestStore.prepareImport({ version: 1, data: { ...bo, hasPlayed: true, former: [] } })();
  expect(guestStore.get()).toMatchObject({ ...bo, former: [ada] });
  adoptIdentity(ada);
  expect(guestStore.get()).toMatchObject({ ...ada, former: [bo] });
});

test('unsent moves of the first version are not played by an import', () => {
  unsentStore.prepareImport({ version: 1, data: { someGame: { uci: 'Aa2Aa3', seen: 2 } } })();
  expect(unsentStore.get()).toEqual({});
});
