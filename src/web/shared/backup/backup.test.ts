import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { loadTexts } from '../../kit/i18n/language.ts';
import { settingsStore } from '../../kit/preferences/settings-store.ts';
import { installFakeStorage } from '../../kit/storage/testing/fake-storage.ts';
import '../saved-games/choices-store.ts';
import { guestStore, ownSecret, playAs } from '../online/guest-store.ts';
import { gamesStore } from '../saved-games/games-store.ts';
import { replay, startGame } from '../saved-games/saved-game.ts';
import { importBackup, writeBackup } from './backup.ts';

/** An export of the first version, which must always open. Never edit it. */
const FIRST_VERSION = {
  format: 'triagonal-backup',
  version: 1,
  stores: {
    settings: {
      version: 1,
      data: { theme: 'dark', language: 'en', motion: 'system', sound: false, premoves: true },
    },
    'new-game': {
      version: 1,
      data: {
        variant: 'hdc',
        opponent: 'friend',
        side: 'random',
        level: 8,
        clock: 'custom',
        minutes: 7,
        seconds: 2,
      },
    },
    games: {
      version: 1,
      data: [
        {
          id: 'sample',
          startedAt: 1798000000000,
          updatedAt: 1798000060000,
          variant: 'hdc',
          computer: { side: 'black', level: 3 },
          moves: ['e2-IVe4-IV', 'e7-IVe5-IV', 'g1-IVf3-IV'],
          ply: 2,
          time: {
            control: { baseMs: 300000, incrementMs: 3000 },
            remainingMs: { white: 291000, black: 300000 },
            afterMoveMs: [300000, 300000, 295000],
          },
          outcome: { reason: 'agreement' },
        },
      ],
    },
  },
  unreadable: {},
};

beforeAll(loadTexts);

const file = (content: unknown) => new Blob([JSON.stringify(content)]);
let storage: ReturnType<typeof installFakeStorage>;

beforeEach(() => {
  storage = installFakeStorage();
});

test('the first version imports beside the games that are here, once however often', async () => {
  startGame({ variant: 'raumschach' });
  await importBackup(file(FIRST_VERSION));
  await importBackup(file(FIRST_VERSION));
  expect(gamesStore.get()).toHaveLength(2);
  expect(settingsStore.get().theme).toBe('dark');
  const [game] = gamesStore
    .get()
    .filter(({ id }) => id === 'sample')
    .map(replay);
  expect(game.history().map(({ san }) => san)).toEqual(['e4-IV', 'e5-IV']);
  expect(game.outcome()).toEqual({ winner: undefined, reason: 'agreement' });
  expect(JSON.parse(await writeBackup()).stores['new-game']).toEqual({
    version: 2,
    data: {
      variant: 'hdc',
      opponent: 'friend',
      side: 'random',
      computer: { level: 8 },
      control: { baseMs: 420_000, incrementMs: 2000 },
    },
  });
});

const withGames = (games: unknown) => ({
  ...FIRST_VERSION,
  stores: { ...FIRST_VERSION.stores, games },
});

test.each([
  [[], 'not an export'],
  [{ stores: {} }, 'not an export'],
  [{ format: 'triagonal-backup', version: 2 }, 'newer version'],
  [withGames({ version: 99, data: [] }), 'newer version'],
  [withGames({ version: 1, data: [{}] }), '“games” of this file is damaged'],
])('a bad file changes nothing (%#)', async (content, message) => {
  await expect(importBackup(file(content))).rejects.toThrow(message);
  expect(storage.length).toBe(0);
});

test('an export holds what is damaged and what did not fit', async () => {
  storage.setItem('triagonal:games', 'oops');
  await gamesStore.load();
  storage.quota = 0;
  const { id } = startGame({ variant: 'hdc' });
  const { stores, unreadable } = JSON.parse(await writeBackup());
  expect(stores.games.data[0].id).toBe(id);
  expect(Object.values(unreadable)).toEqual(['oops']);
});

test('the guest’s secret is exported only when asked for, and then imports', async () => {
  const secret = ownSecret();
  playAs('Ada');
  storage.setItem('triagonal-damaged:online-guest:1', secret);
  expect(await writeBackup()).not.toContain(secret);
  const backup = await writeBackup({ withSecrets: true });
  installFakeStorage();
  await importBackup(new Blob([backup]));
  expect(guestStore.get()).toMatchObject({ name: 'Ada', secret });
});

test('an import that does not fit says so', async () => {
  storage.quota = 0;
  await expect(importBackup(file(FIRST_VERSION))).rejects.toThrow('could not store all');
  storage.quota = Infinity;
  vi.stubGlobal('indexedDB', undefined);
  const games = { version: 1, data: [{ ...FIRST_VERSION.stores.games.data[0], id: 'other' }] };
  await expect(importBackup(file(withGames(games)))).rejects.toThrow('could not store all');
});
