import { expect, test } from 'vitest';
import { isAccountName, lookAlike, nameKeyOf } from './names.ts';

test.each(['ANNA', 'Än-na', ' anna.', 'Аnnа', 'ΑΝΝΑ', 'An\u200bna', 'Ａｎｎａ', 'Anna\u3164'])(
  '%j would pass for Anna',
  (name) => expect(lookAlike(name, 'Anna')).toBe(true),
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

test('an i passes for an l only as a capital', () => {
  const alike = (name, others) => others.filter((other) => lookAlike(name, other));
  expect(alike('Lisa', ['Ilsa', 'ILSA', 'Iisa', 'LISA', 'lisa', 'L1sa', 'Lіsa'])).toEqual([
    'LISA',
    'lisa',
    'L1sa',
    'Lіsa',
  ]);
  expect(alike('Alia', ['Aila', 'AIia', 'A1ia', 'ALIA'])).toEqual(['AIia', 'A1ia', 'ALIA']);
});
