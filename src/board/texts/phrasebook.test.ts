import { expect, test } from 'vitest';
import { Phrasebook } from './phrasebook.ts';

const book = new Phrasebook('de', {
  file: { games_one: 'Eine Partie', games_other: '{{count, number}} Partien' },
  hours: '{{count}} h',
  pair: '{{white}} – {{black}}',
});

test('a count chooses the form, and is grouped where the text asks', () => {
  expect([0, 1, 12_000].map((count) => book.say('file.games', { count }))).toEqual([
    '0 Partien',
    'Eine Partie',
    '12.000 Partien',
  ]);
  expect(book.say('hours', { count: 1200 })).toBe('1200 h');
});

test('a value stays text, whatever it looks like', () => {
  expect(book.say('pair', { white: '{{black}}', black: '$& <b>' })).toBe('{{black}} – $& <b>');
});
