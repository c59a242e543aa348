import { expect, test } from 'vitest';
import { search } from './search.ts';

const entry = (variant, title, lead, body = '') => ({
  variant,
  content: { title, lead, sections: [{ title: 'Move', body }] },
});
const ENTRIES = [
  entry('small', 'Differences', 'Three games. The large one has the duke, and castling.'),
  entry('small', 'Läufer', 'Er zieht diagonal.'),
  entry('large', 'Läufer', 'Er zieht diagonal.', 'Nie durch Ecken.'),
  entry('large', 'Duke', 'Rook and bishop in one.'),
  entry('small', 'Draws', 'The fifty-move rule ends a game.'),
  entry('small', 'Rook', 'It is worth three pawns.'),
];

test.each([
  ['duke', ['large Duke', 'small Differences']],
  ['  DUK', ['large Duke', 'small Differences']],
  ['castle', ['small Differences']],
  ['laufer', ['small Läufer']],
  ['läufer ecken', ['large Läufer']],
  ['duke diagonal', []],
  ['(*', []],
  ['How does the duke move?', ['large Duke', 'small Differences']],
  ['50 move rule', ['small Draws']],
  ['value', ['small Rook']],
])('%s', (query, found) => {
  const hits = search(ENTRIES, query);
  expect(hits.map(({ variant, content }) => `${variant} ${content.title}`)).toEqual(found);
});

test('a hit shows the sentence that has the word', () => {
  expect(search(ENTRIES, 'castling')[0].excerpt).toBe('The large one has the duke, and castling.');
});
