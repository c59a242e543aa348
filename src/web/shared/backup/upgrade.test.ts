import { beforeEach, expect, test, vi } from 'vitest';
import { MENAGERIE } from '../../../notation/testing/rule-sets.ts';
import { reviewGame } from '../../../review/review.ts';
import { readEntries } from '../../kit/storage/record-database.ts';
import { installFakeStorage } from '../../kit/storage/testing/fake-storage.ts';
import '../saved-games/choices-store.ts';
import { gamesStore } from '../saved-games/games-store.ts';
import { replay, startGame, startRematch } from '../saved-games/saved-game.ts';
import { gameOf } from '../studies/study.ts';
import { studyStore } from '../studies/study-store.ts';
import { importBackup, writeBackup } from './backup.ts';
// The browser's storage and an export, after two games and two analyses in 0.1. Never edit it.
import written from './testing/written-by-0.1.json';

const { games, analyses } = written.backup.stores;
let storage: ReturnType<typeof installFakeStorage>;

beforeEach(() => {
  storage = installFakeStorage();
});

/** A pawn of Raumschach, in which 0.1 counted, is 0.371 on today's scale. */
const withScoresConverted = (record) =>
  JSON.parse(JSON.stringify(record), (key, value) =>
    key === 'cp' ? expect.closeTo(0.371 * value, 1) : value,
  );

async function expectAllStored() {
  for (const [name, store, { data }] of [
    ['games', gamesStore, games],
    ['analyses', studyStore, analyses],
  ] as const) {
    await store.save();
    const expected = data.map(withScoresConverted);
    expect(store.get()).toEqual(expected);
    expect((await readEntries(name)).map((entry) => entry.data)).toEqual(
      expect.arrayContaining(expected),
    );
  }
  expect(gamesStore.get().map((game) => replay(game).current.move.san)).toEqual([
    'c5-I',
    'NCb4-Ab3#',
  ]);
  expect(studyStore.get().map((study) => gameOf(study).mainline().length)).toEqual([2, 4]);
  const reviewed = studyStore.get()[1];
  const { moves } = reviewGame(gameOf(reviewed), reviewed.evaluations);
  expect(moves.map(({ judgement }) => judgement)).toEqual([
    undefined,
    'mistake',
    'blunder',
    undefined,
  ]);
}

test('what 0.1 stored moves to the database whole', async () => {
  for (const [key, text] of Object.entries(written.localStorage)) storage.setItem(key, text);
  await Promise.all([gamesStore.load(), studyStore.load()]);
  await expectAllStored();
  await vi.waitFor(() => expect([...storage.items.keys()]).toEqual(['triagonal:new-game']), 60_000);
});

test('what 0.1 exported imports whole', async () => {
  await importBackup(new Blob([JSON.stringify(written.backup)]));
  await expectAllStored();
});

test('a game with its own rule set carries it through a backup and into a rematch', async () => {
  const saved = startGame({ variant: MENAGERIE.ref });
  const [{ uci }] = replay(saved).legalMoves();
  gamesStore.put({ ...saved, moves: [uci], ply: 1 });
  const backup = await writeBackup();
  gamesStore.delete(saved.id);
  await importBackup(new Blob([backup]));
  const restored = gamesStore.find(saved.id);
  expect([replay(restored).rules.key, replay(restored).current.move.uci]).toEqual([
    MENAGERIE.key,
    uci,
  ]);
  expect(replay(startRematch(restored)).rules.key).toBe(MENAGERIE.key);
  await expect(importBackup(new Blob([backup.replace('"files":6', '"files":60')]))).rejects.toThrow(
    'damaged',
  );
});
