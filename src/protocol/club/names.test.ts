import { expect, test } from 'vitest';
import { isAccountName, nameKeyOf } from './names.ts';

test.each(['ANNA', 'Än-na', ' anna.', 'Аnnа', 'ΑΝΝΑ', 'An\u200bna', 'Ａｎｎａ', 'Anna\u3164'])(
  '%j would pass for Anna',
  (name) => expect(nameKeyOf(name)).toBe(nameKeyOf('Anna')),
);

test('names that differ to the eye stay apart', () => {
  const names = ['Anna', 'Anne', 'Anna2', 'Анна', '安娜', '♞', '♜'];
  expect(new Set(names.map(nameKeyOf)).size).toBe(names.length);
});

test('an account’s name is letters and digits, with single separators between them', () => {
  expect(['Jürgen', 'Anna K', 'bot_3', '安娜'].filter((name) => !isAccountName(name))).toEqual([]);
  const bad = ['A', 'a'.repeat(21), '-ab', 'ab_', 'a  b', 'a/b', '<b>', 'Bo (guest)', 'a\u3164'];
  expect(bad.filter(isAccountName)).toEqual([]);
});
