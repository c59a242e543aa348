import { expect, test } from 'vitest';
import { expectedScore } from '../../../engine/strength/scale.ts';
import { randomFractions } from '../../../rules/random.ts';
import { estimateRating, suggestOpponent } from './own-rating.ts';

function finished(strength, winner, changes = {}) {
  const outcome = { winner, reason: 'resignation' };
  const computer = { side: 'black', ...strength };
  return { variant: 'raumschach', computer, outcome, ply: 60, updatedAt: 0, ...changes };
}

function afterResults(winners) {
  const games = [];
  for (const winner of winners) games.push(finished(suggestOpponent(games).strength, winner));
  return suggestOpponent(games).name;
}

test('a first game gets the weakest opponent, a win the next one, and a loss the same', () => {
  expect(afterResults([])).toBe('Pip');
  expect(afterResults(['white'])).toBe('Hopper');
  expect(afterResults(['white', 'white', 'white'])).toBe('Una');
  expect(afterResults(['black', 'black'])).toBe('Pip');
});

test('only whole games against the computer count, also those stored with a level', () => {
  const won = (changes) => estimateRating([finished({ level: 3 }, 'white', changes)]);
  expect(won({})).toBeGreaterThan(2000);
  for (const changes of [{ outcome: undefined }, { computer: undefined }, { fen: '' }, { ply: 2 }])
    expect(won(changes)).toBeUndefined();
});

test.each([600, 1400, 2200])('the estimate settles near a true rating of %i', (truth) => {
  const random = randomFractions(truth);
  const games = [];
  while (games.length < 30) {
    const { rating, strength } = suggestOpponent(games);
    games.push(finished(strength, random() < expectedScore(truth - rating) ? 'white' : 'black'));
  }
  expect(Math.abs(estimateRating(games) - truth)).toBeLessThan(250);
});
