import { expect, test } from 'vitest';
import { MENAGERIE } from '../notation/testing/rule-sets.ts';
import { defineVariant } from './define-variant.ts';

test('takes a file as bytes, as text and parsed', () => {
  const text = JSON.stringify(MENAGERIE.ref);
  for (const file of [Buffer.from(text), text, JSON.parse(text)])
    expect(defineVariant(file).key).toBe(MENAGERIE.key);
});
