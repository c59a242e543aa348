import { expect, test } from 'vitest';
import { isPlanned, listedLines, withCondition, withoutCondition } from './conditions.ts';
import { mergeNotebooks, notebookOf, withLine } from './notebook-store.ts';

const lines = (...texts: string[]) => texts.map((text) => [...text]);

test('a line is kept once, and grows in its place', () => {
  expect(lines('ab', 'c', 'abd', 'a', 'abe').reduce(withLine, [])).toEqual(
    lines('abd', 'c', 'abe'),
  );
});

test('two devices lose no line and no word, in either order', () => {
  const phone = { id: 'g', lines: lines('ab', 'x'), note: 'Mind the unicorn.', updatedAt: 1 };
  const laptop = { id: 'g', lines: lines('abc'), note: 'Trade queens?', updatedAt: 2 };
  const both = { ...laptop, lines: lines('abc', 'x'), note: 'Mind the unicorn.\n\nTrade queens?' };
  expect(mergeNotebooks(phone, laptop)).toEqual(both);
  expect(mergeNotebooks(laptop, phone)).toEqual(both);
  expect(mergeNotebooks(both, phone)).toEqual(both);
});

test('a new condition ends with an own move, and replaces those that answer otherwise', () => {
  expect(withCondition(lines('ab', 'ax', 'cd', 'abey', 'abfg'), [...'abezq'])).toEqual(
    lines('cd', 'abfg', 'abez'),
  );
  expect(withoutCondition(lines('abcd', 'ef'), [...'abc'])).toEqual(lines('ef'));
  expect(withoutCondition(lines('ab'), [...'a'])).toEqual(lines('ab'));
});

test('a planned line stays in sight when the player’s own has grown past it', () => {
  expect(listedLines(lines('abcd', 'efg'), lines('ab', 'ef'))).toEqual(lines('abcd', 'efg', 'ab'));
  expect(lines('abcd', 'efg', 'ab', 'a').map((line) => isPlanned(lines('ab', 'ef'), line))).toEqual(
    [false, true, true, false],
  );
});

test('the opponent does not see a notebook that was left in the browser', () => {
  const left = [{ ...notebookOf([], 'g', 'creator'), note: 'Mind the unicorn.' }];
  expect(notebookOf(left, 'g', 'creator').note).toBe('Mind the unicorn.');
  expect(notebookOf(left, 'g', 'joiner').note).toBe('');
});
