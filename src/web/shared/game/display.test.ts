import { beforeAll, expect, test } from 'vitest';
import { Game } from '../../../game/game.ts';
import { loadTexts } from '../../kit/i18n/language.ts';
import { changeSettings } from '../../kit/preferences/settings-store.ts';
import { formatTime } from './format-time.ts';
import { capturesBy, materialLead } from './material.ts';
import { describeOutcome } from './outcome.ts';

beforeAll(async () => {
  changeSettings({ language: 'en' });
  await loadTexts();
});

test.each([
  [0, '0:00.0'],
  [9_999, '0:09.9'],
  [10_000, '0:10'],
  [245_000, '4:05'],
  [3_723_000, '1:02:03'],
  [86_400_000, '1 day'],
  [190_800_000, '2d 5h'],
])('%i ms shows as %s', (ms, shown) => {
  expect(formatTime(ms)).toBe(shown);
});

test('a capture shows for its side and in the balance', () => {
  const game = new Game('hdc');
  for (const move of ['e4-IV', 'd5-IV', 'exd5-IV']) game.play(move);
  expect(capturesBy(game.rules, 'white', game.current)).toEqual([{ role: 'pawn', count: 1 }]);
  expect(capturesBy(game.rules, 'black', game.current)).toEqual([]);
  expect(materialLead('black', game.snapshot())).toBe(-1);
});

test.each([
  ['black', 'timeout', '0–1 Black wins White ran out of time'],
  [undefined, 'timeout', '½–½ Draw Time ran out, but the opponent could never mate'],
  [undefined, 'aborted', '– No result The game was aborted'],
] as const)('winner %s by %s', (winner, reason, words) => {
  expect(Object.values(describeOutcome({ winner, reason })).join(' ')).toBe(words);
});
